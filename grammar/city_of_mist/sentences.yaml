# The lists that every part of City of Mist uses. The sentences are in the parts' folders.
language: en
intents: {}
lists:
  character: {names: true}
