topics: {}
tutorial: []
