# The lists that every part of City of Mist uses. Its own sentences are in the parts' folders.
language: en
intents:
  # In a game of turns, these words would end the turn.
  set_scene:
    data:
      - sentences: ["(new|next) scene {prose:text}"]
lists:
  character: {names: true}
