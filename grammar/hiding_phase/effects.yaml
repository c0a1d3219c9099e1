# What each command would do. grammar/table/effects.yaml describes the patterns.
name_children: "Name the Children[ {names}]"
set_thunder: ["{skip}Leave the Thunder open", "Set the Thunder[: {text}]"]
set_cloud: ["{skip}Leave the Cloud open", "Set the Cloud[: {text}]"]
name_tones: ["Rename {tone}[ to {text}]", "Rename the Tones[ {names}]"]
set_overtone: "Set the Overtone[ to {tone}]"
start_phase: "Start a new Phase[ with {child}][, the Cloud being {text}]"
roll_opening: "Take the opening roll[ as {face}][ and {other_face}]"
join: ["Add {text} as a Child", Add a Child]
leave: Take {child} out of the game
stay: "Throw[ for {who}] to Stay in the Shadows[, with a {face}][ in box {box}][, then pass to {next}]"
disperse: "Throw[ for {who}] to Disperse the Cloud[, with {face}][ and {other_face}][, then pass to {next}]"
report_dice:
  - "Take the dice as[ {tone}][ {face}][ in box {box}], and {other_tone}[ {other_face}][ in box {other_box}]"
  - "Take the dice as[ {tone}][ {face}][ in box {box}][, and {other_face}][ in box {other_box}]"
give_feat: "Give [{who} ]a[ {tone}] Heroic Feat[ called {text}]"
rename_feat: ["Rename the Feat {feat}[ to {text}]", "Rename a Heroic Feat[ of {who}][ to {text}]"]
remove_feat: ["Remove the Feat {feat}[ from {who}]", "Remove a Heroic Feat[ from {who}]"]
use_feat: ["Use the Feat {text}[, {tone}]", "Use a Heroic Feat[, {tone}]"]
tone_feat: "Give the Feat its Tone[, {tone}]"
decline_feat: Use no Feat, and be spotted
pass_dice: "Pass the dice[ to {child}]"
ask_which_throw: Make a throw
add_marker: ["Mark box {boxes}", Mark a box]
remove_marker: "Remove the marker[ from box {boxes}]"
move_marker: Move the marker from box {source} to box {target}
leave_marker: Leave the marker as it is
use_second_die: Use the second die
reveal: "Bring [{who} ]out of hiding, and end the Phase"
end_phase: End the Phase
capture: "Mark [{who} ]as captured"
release: ["Free {child} from Capture", Free a captive]
no_capture: Leave it at no Capture
write_card: "Write a {card}[: {text}]"
correct_card: "Change a {card}[ to {text}]"
remove_card: ["Remove {card} {place}", "Remove the last {card}"]
answer_mystery: ["Mark Mystery {place} as solved[: {text}]", "Mark the Mystery as solved[: {text}]"]
count_down: ["Count down {minutes} minutes", "Count down[ from {seconds}]"]
ask_everybody: Tell you how everybody is
list_feats: ["{all}List all the Feats", "List [{who}'s ]Heroic Feats"]
ask_board: Read the Board
ask_box: Tell you whether box {box} is marked
ask_holder: Tell you who has the dice
ask_children: List the Children
ask_overtone: Tell you the Overtone
ask_cloud: Tell you what the Cloud is
ask_thunder: Tell you what the Thunder is
ask_cards: Read the cards
ask_feats: Tell you the Feats used
ask_captured: Tell you who has been captured
ask_odds: Tell you the odds
ask_prompt: Give you a prompt
riders:
  child: for {child}
