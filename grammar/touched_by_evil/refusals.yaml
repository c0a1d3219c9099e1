# Why a command was not carried out, or what it still needs, by the reason that the rules give.
# Setup
not_begun: The story has not begun yet.
who_plays: Who is playing, in seating order?
no_players: A game needs at least one player.
too_many_players: I can seat {most} players at most.
no_touched_one: There is no Touched One for this yet. Say "use a ready-made character", or name one.
one_each: Each player can have only one Touched One.
already_named: 'To change that name, say "rename {name}".'
troupe_made: There are already several Touched Ones. Undo those to go back to Classic play.
none_ready_made: I have no ready-made character left. Please name your own.
sheet_full: "{name}'s sheet is already complete."
three_loved_ones: "{name} can have only three Loved Ones. Rename one, or say fewer."
which_name: What is the Touched One called?
which_profession: What is the profession?
which_loved_ones: Who are the Loved Ones?
which_setting: Where and when does the story happen?
which_catalyst: What is the Catalyst Event?
which_call: Who asks you to do what?
which_own_call: Who asks {name} to do what?
no_bond: Say what they are, or why, as in "{name} loves {loved} because".
another_relation: "{loved} is {name}'s {relation}. Change that?"
another_reason: I have a reason for {loved} already. Replace it?
not_loved: "{loved} is not a Loved One of {name}."
no_such_loved_one: There is no such Loved One yet.
# Seating
who_moves: Who is changing seats?
after_whom: After whom does {player} sit?
beside_oneself: Name someone other than {player} for that.
not_neighbours: "{player} and {other} don't sit side by side. Say whom the seat comes after."
who_joins: Who is joining?
already_here: "{player} is already at the table."
takes_no_turn: "{player} is taking no turns just now."
not_their_turn: It's {active}'s turn, not {player}'s. To miss several turns, say "{player} is away".
victim_stays: "{player} is the Victim. End this Dark Moment first."
last_player: "{player} is the last who can play. To stop, say \"let's stop for tonight\"."
# Moments and Shadows
no_shadow: No Shadow has touched this Moment. End it anyway?
no_new_shadow: A Chapter's first Moment needs a new Shadow. End it anyway?
second_shadow: This Moment already has its one new Shadow. Add {text} anyway?
which_shadow: What is the Shadow?
which_correction: What should {was} be?
no_shadows: There are no Shadows yet.
unknown_shadow: There is no Shadow called {text}. Say "list the shadows" to hear them.
call_dark_moment: End this Moment and begin a Dark Moment?
which_loved_one: "Which Loved One: {others}?"
no_other_loved_one: "{name} has no other Loved One who is unbroken."
playing_already: "{player} is playing {loved} already."
cannot_play: "{player} can play {others} instead, but not {loved}."
# Keys
one_key: A Key has already turned in this Moment. End the Moment first.
turn_key: Turn the Key and enter Chapter {chapter}?
which_key: "Which Key: fleeing, direct action, or discovery?"
epilogue_key: "{second}{lacking}End {name}'s story by {key}?"
last_key: "{second}{lacking}This ends the game. Does {name} turn the Key of {key}?"
story_told: "{name} has turned a Key, and waits for the ending."
no_key_yet: "{name} has turned no Key of the Epilogue yet."
which_fate: Choose {name}'s fate, or say "roll".
another_fate: "{name} has met a fate already. Replace it?"
already_there: This is already Chapter {chapter}.
# Rolls
troupe_only: Cooperation needs several Touched Ones, in Troupe play. Other help adds no dice.
named_twice: I heard the same Touched One on both sides. Name each one, as in "Rose against Jack".
which_rival: Against whom?
no_neurosis: "{name} has no Neurosis."
forced_already: "{name}'s Neurosis has already been forced in this Moment."
which_neurosis_detail: What is the {card}?
throw_action: "Dice for {who}: {count}. What is the highest?"
throw_rival: "Dice for {who}: {count}. What is the highest?"
throw_opposition: "Dice against: {count}. What is the highest?"
throw_menace: Roll the Menace die. What does it show?
throw_station: Roll one die for the Station. What does it show?
throw_evil: Roll one die for the End of all Evil. What does it show?
throw_fate: Roll one die for {who}'s fate. What does it show?
words:
  what unease: Three Unease brings a Neurosis, so a set Unease
  what unease_rise: A rise in Unease
  what neurosis_line: The Neurosis line
  what menace_face: The Menace's face
  what menace_position: In this Chapter the Menace's position
  what menace_steps: In this Chapter the Menace's steps behind
  what pool: A pool of dice
  what chapter: The Chapter
  key flee: fleeing
  key direct_action: direct action
  second True: "A Key has already turned in this Moment. "
  second False: ""
  lacking True: "This Moment still needs its new Shadow. "
  lacking False: ""
