# Ideas for the MC's moves. Each is one of the sheet's moves; the fiction is the MC's.
mc_soft:
  - add a complication
  - let someone arrive at a bad time
  - show that time is short
  - make the next step harder for {name}
  - show a threat coming, and ask what they do
  - give fair warning, and strike if it is ignored
  - let {name} see the blow before it lands
  - play one of {name}'s weakness tags as a flaw
  - let an old weakness get in the way
mc_hard:
  - add a big complication
  - make the whole scene take a bad turn
  - deny {name} what they came for
  - put something they want out of reach
  - let something horrible happen
  - let the worst come true for someone nearby
  - turn {name}'s move against them
  - let it work, on the wrong target
  - give {name} a status
  - give a status to the whole crew
  - reduce or remove a status that helps them
  - let a Danger shake off a status
  - burn one of {name}'s tags
  - burn a tag that they just relied on
  - force {name} to choose between two losses
  - offer what they want, at a painful price
