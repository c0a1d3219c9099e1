# grammar/table/help.yaml describes this file.
name_children: {example: "Mia, Theo and Juno", topics: [children]}
set_thunder: {example: a war that is coming closer, topics: [thunder]}
set_cloud: {example: soldiers searching the barn with dogs, topics: [cloud]}
set_topics: {example: "spiders, or torture", topics: [safety]}
set_overtone: {topics: [overtone]}
roll_opening: {example: five and two, topics: [overtone]}
use_feat: {example: slipping under a cart at the last instant, topics: [feat]}
give_feat: {example: Light on Her Feet, topics: [feat]}
tone_feat: {topics: [feat]}
add_marker: {topics: [markers]}
remove_marker: {topics: [markers]}
write_card morale: {example: never trust a quiet door, topics: [morale]}
write_card mystery: {example: who put out the lamp, topics: [mystery]}
end_phase: {topics: [ending]}
