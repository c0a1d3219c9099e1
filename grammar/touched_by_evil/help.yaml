# grammar/table/help.yaml describes this file.
seat_players: {example: "Ann, Ben and Cleo", topics: [moment]}
name_touched_one: {example: "Nora Finch, or any ordinary name", topics: [classic, troupe]}
set_profession: {example: "night nurse, bus driver, or locksmith", topics: [touched_one, pool]}
add_loved_ones: {example: "her brother Sam, because he raised her", topics: [loved_one]}
set_setting: {example: a whaling town in 1890, topics: [setting]}
set_catalyst: {example: "an old teacher has died, or the night ferry never docked", topics: [catalyst]}
set_call: {example: his widow asks you to sort his papers, topics: [catalyst]}
set_own_call: {example: the insurers want some papers signed, topics: [catalyst]}
choose_loved_one: {topics: [dark_moment]}
set_topics: {example: "spiders, or harm to children", topics: [rule_zero]}
begin: {topics: [moment]}
add_shadow: {example: "a smell of wet chalk, or a clock that runs slow", topics: [shadow]}
end_moment: {topics: [shadow]}
end_moment faces: {topics: [menace]}
roll: {topics: [pool]}
turn_key: {topics: [key]}
take_unease: {topics: [unease]}
force_reroll: {topics: [competition]}
describe_neurosis: {example: "deep water, or counting the stairs", topics: [neurosis]}
turn_epilogue_key: {topics: [epilogue]}
meet_fate: {example: "Deep Scars, or A Tortured Life", topics: [fates]}
