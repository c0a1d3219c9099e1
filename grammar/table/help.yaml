# For the command that an open question completes: the topics of the book that explain the question,
# and an example of an answer. A key may add the value of a slot, or the kind of the question.
set_topics: {example: "spiders, or harm to children"}
exclude: {example: "spiders, or harm to children"}
set_scene: {example: "the cottage at dusk, with the neighbour at the gate"}
set_stakes: {example: the caretaker sees her}
take_note: {example: the cellar door was open}
