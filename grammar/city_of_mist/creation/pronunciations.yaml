# Plain respellings, for the voice alone.
Mythos: Mith oss
Logos: Low goss
MC: em see
themebook: theme book
themebooks: theme books
