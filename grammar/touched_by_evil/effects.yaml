# What each command would do. grammar/table/effects.yaml describes the patterns.
seat_players: "Seat the players[: {names}]"
choose_play: ["{troupe}Play with one Touched One each", Play with one shared Touched One]
name_touched_one: ["Call the Touched One {text}", Name the Touched One]
ready_made: Use a ready-made character
set_profession: ["{skip}Leave the profession open", "Set [{who}'s ]profession[ to {text}]"]
add_loved_ones: "Add Loved Ones[: {names}]"
set_setting: "Change the setting[ to {text}]"
set_catalyst: ["{skip}Leave the Catalyst Event open", "Keep this as the Catalyst Event[: {text}]"]
set_call: ["{skip}Leave the call to action open", "Keep this as the call to action[: {text}]"]
set_own_call: "Keep a call to action[ for {who}][: {text}]"
describe_loved_one: ["Note on the sheet who {name} is[: {relation}][, {reason}]", Describe a Loved One]
give_reason: "Keep the reason for the newest Loved One[: {reason}]"
remove_loved_one: ["Remove the Loved One {name}", "Remove Loved One number {place}", Remove the newest Loved One]
choose_loved_one: ["Play {name} in this Dark Moment", Play another Loved One]
begin: ["{random}Pick who starts at random", "Begin the story[ with {player}'s Moment]"]
end_moment: "End the Moment[, with {die_menace} for the Menace]"
add_shadow: "Add a Shadow[: {text}]"
reuse_shadow: "Bring back a Shadow[: {text}]"
correct_shadow: ["Change the Shadow {was}[ to {text}]", "Change the newest Shadow[ to {text}]"]
remove_shadow: ["Remove the Shadow {text}", Remove the newest Shadow]
turn_key: Turn the Key
turn_epilogue_key: "End [{who}'s ]story[ by {key}]"
no_easy_way_out: "Trigger No Easy Way Out[ for {who}]"
meet_fate: "Settle [{who}'s ]fate[: {fate}]"
roll: "Roll[ for {who}][ with {dice}][, using the profession{profession}][, for a Loved One{loved_one}][, life at stake{peril}][, helped by {helpers}]"
compete: ["Roll[ for {who}][, helped by {helpers},] against {rivals}", "Roll[ for {who}] against another Touched One"]
take_unease: Take one Unease to win
accept_failure: Accept the failure
force_reroll: Force a reroll, for one Unease each
accept_contest: Let the result stand
raise_unease: "Raise [{who}'s ]Unease[ by {amount}]"
force_neurosis: "Force [{who}'s ]Neurosis"
describe_neurosis: "Describe [{who}'s ]Neurosis[ as {text}]"
redraw_neurosis: "Draw another Neurosis[ for {who}]"
join: ["Seat {text} between {after} and {before}", "Seat {text} after {after}", "Seat {text} before {before}", "Seat {text} at the table", Seat a new player]
move_player: ["Swap the seats of {player} and {other}", "Seat {player} between {after} and {before}", "Seat {player} after {after}", "Seat {player} before {before}", Change the seating]
leave: Mark {player} as away
skip_turn: ["Skip {player}'s turn", Skip this turn]
set_turn: Make it {player}'s turn
set_unease: ["Set [{who}'s ]Unease to {value}", "Lower [{who}'s ]Unease by {less}"]
set_neurosis: "Set [{who}'s ]Neurosis[ to {card}][ to line {value}]"
set_scar: ["Make {name} {scar}", "Clear {name}'s scar"]
set_menace: ["Set the Menace's face to {face}", "Put the Menace {behind} behind", "Move the Menace back {back}", "Put the Menace at position {value}"]
set_chapter: Go to Chapter {value}
set_station: Move to Station {station}
set_key: "Count [{who}'s ]Key as {key}"
call_dark_moment: Begin a Dark Moment
ask_menace: Tell you where the Menace is
ask_chapter: Tell you the Chapter
ask_station: ["Tell you the theme of {station}", Tell you the Station and its theme]
ask_stations: List the Stations so far
ask_key: Tell you this Chapter's Key
ask_separation: Tell you the Degrees of Separation
ask_describe: Tell you what may be described now
ask_shadows: List the Shadows
ask_newest_shadow: Tell you the newest Shadow
ask_numbered_shadow: ["Tell you Shadow number {place}", Tell you the first Shadow]
ask_neglected_shadows: Tell you which Shadows have been away longest
ask_everyone: Tell you how everybody is
ask_closest: Tell you who has the most Unease
ask_moment: Tell you whether this Moment needs a Shadow
ask_whose_turn: Tell you whose turn it is
ask_next_turn: Tell you who is next
ask_players: List the players
ask_sheet: "Read the sheet[ of {who}]"
ask_touched_ones: List the Touched Ones
ask_unease: "Tell you [{who}'s ]Unease"
ask_neurosis: "Read [{who}'s ]Neurosis"
ask_profession: "Tell you [{who}'s ]profession"
ask_loved_ones: "Tell you how [{who}'s ]Loved Ones are"
ask_premise: Tell you the {part}
ask_odds: Tell you the odds
ask_fates: List the fates
ask_ending: Tell you how the story ended
ask_prompt: Give you a prompt
riders:
  name: for {name}
  profession: using the profession{profession}
  loved_one: for a Loved One{loved_one}
  peril: life at stake{peril}
  inhuman: against something inhuman{inhuman}
  die_action: with your throw of {die_action}
  die_opposition: against a throw of {die_opposition}
  die_rival1: against a throw of {die_rival1}
  die_station: with {die_station} for the Station
  die_fate: with a throw of {die_fate}
  die_evil: with {die_evil} for the Evil
words:
  fate roll: by the die
  part catalyst: Catalyst Event
  part call: call to action
