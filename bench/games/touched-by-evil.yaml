# Model-written and model-labelled.
cast:
  players: [Ann, Ben]
  catalyst: The ferry never docked
  touched_ones:
    - {name: Rose, profession: nurse, loved_ones: [Tom, Grace, Walter]}
    - {name: Jack, profession: welder, loved_ones: [Niamh, Doctor Hale, Priya]}
# With a Shadow in it, the Moment can end with no question.
first: [add a shadow black water]
commands:
  - {say: add a shadow red shoes, intent: add_shadow, slots: {text: red shoes}}
  - {say: list the shadows, intent: ask_shadows}
  - {say: end the moment, intent: end_moment}
  - {say: turn the key, intent: turn_key}
  - {say: where is the Menace, intent: ask_menace}
  - {say: what Chapter are we in, intent: ask_chapter}
  - {say: whose turn is it, intent: ask_whose_turn}
  - {say: how many Degrees of Separation, intent: ask_separation}
  - {say: roll, intent: roll}
  - {say: roll with my profession, intent: roll, slots: {profession: true}}
  - {say: raise Unease, intent: raise_unease, slots: {amount: 1}}
  - {say: no easy way out, intent: no_easy_way_out}
  - {say: we take direct action, intent: turn_epilogue_key, slots: {key: direct_action}}
  - {say: undo, intent: undo}
  - {say: repeat, intent: repeat}
  - {say: where are we, intent: where_are_we}
  - {say: what can I say, intent: what_can_i_say}
  - {say: roll two d six plus three, intent: roll_dice, slots: {count: 2, sides: 6, plus: 3}}
  - {say: roll a d twenty, intent: roll_dice, slots: {count: 1, sides: 20}}
  - {say: 'end the moment, the Menace rolled four', intent: end_moment, slots: {die_menace: 4}}
  - {say: 'turn the key, I rolled six', intent: turn_key, slots: {die_station: 6}}
  - {say: 'I got five, they got three', intent: roll, slots: {die_action: [5], die_opposition: [3]}}
  - {say: set Unease to two, intent: set_unease, slots: {value: 2}}
  - {say: set the Chapter to three, intent: set_chapter, slots: {value: 3}}
  - {say: volume seven, intent: set_volume, slots: {level: 7}}
  - {say: roll with help from Jack, intent: roll, slots: {helpers: [Jack]}}
  - {say: roll with my profession and a Loved One, intent: roll, slots: {profession: true, loved_one: true}}
  - {say: Rose competes against Jack, intent: compete, slots: {name: Rose, rivals: [Jack]}}
  - {say: who is Walter, intent: who_is, slots: {name: Walter}}
  - {say: read Jack's sheet, intent: ask_sheet, slots: {name: Jack}}
  - {say: set Grace's scar to frantic, intent: set_scar, slots: {name: Grace, scar: frantic}}
  - {say: it's Ben's turn, intent: set_turn, slots: {player: Ben}}
  - {say: force Rose's Neurosis, intent: force_neurosis, slots: {name: Rose}}
  - {say: who is Doctor Hale, intent: who_is, slots: {name: Doctor Hale}}
  - {say: add a shadow wet footprints, intent: add_shadow, slots: {text: wet footprints}}
  - {say: add a shadow a ringing telephone, intent: add_shadow, slots: {text: a ringing telephone}}
  - {say: take a note the cellar door was open, intent: take_note, slots: {text: the cellar door was open}}
  - {say: Rose's obsession is clocks, intent: describe_neurosis, slots: {name: Rose, text: clocks}}
  - {say: exclude spiders, intent: exclude, slots: {topics: spiders}}
  - {say: X card, intent: x_card}
  - {say: pause the game, intent: pause}
  - {say: what is a Dark Moment, intent: look_up, slots: {topic: dark_moment}}
  - {say: what are my odds, intent: ask_odds}
  - {say: give me a prompt, intent: ask_prompt}
  - {say: could you tell us where the Menace is, intent: ask_menace}
  - {say: 'okay, let''s end the moment there', intent: end_moment}
  - {say: who's up next, intent: ask_next_turn}
  - {say: 'um, take that back please', intent: undo}
  - {say: I'd like to roll with my profession, intent: roll, slots: {profession: true}}
  - {say: remind me what Shadows we have, intent: ask_shadows}
whole:
  dice: [1, 5, 1, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6]
  lines:
    - We are Susan and David.
    - Hey Lantern, terse mode.
    - Her name is Mary.
    - She is a nurse.
    - Peter, Grace and Walter.
    - The old baker has died.
    - His widow asks for help.
    - Skip.
    - David goes first.
    - Hey Lantern, add a shadow, the man on the pier.
    - Hey Lantern, roll.
    - No.
    - Hey Lantern, raise Unease.
    - Undo.
    - Hey Lantern, end the moment.
    - Hey Lantern, add a shadow, a cold wind.
    - Hey Lantern, end the moment.
    - Hey Lantern, turn the key.
    - Yes.
    - Hey Lantern, end the moment.
    - Yes.
    - Hey Lantern, turn the key.
    - Yes.
    - Hey Lantern, end the moment.
    - Yes.
    - Hey Lantern, turn the key.
    - Yes.
    - Hey Lantern, end the moment.
    - Yes.
    - Hey Lantern, turn the key.
    - Yes.
    - Hey Lantern, end the moment.
    - Yes.
    - Hey Lantern, we take direct action.
    - Yes.
