# grammar/table/help.yaml describes this file.
seat_players: {example: "Ann, Ben and Cleo", topics: [master_of_ceremonies]}
describe_series concept: {example: night-shift workers who look into what the police won't, topics: [series]}
describe_series city: {example: a rainy port in the thirties, topics: [series]}
set_topics: {example: "spiders, or harm to children", topics: [safety]}
create_character: {example: Vera Lane, topics: [character_creation]}
set_concept mythos: {example: "the ferryman of the dead, or Red Riding Hood", topics: [mythos]}
set_concept logos: {example: "a cab driver, or a public defender", topics: [logos]}
set_awareness: {example: "two, for someone torn between both lives", topics: [awareness]}
create_theme: {example: "Second Sight, or Ex-Boxer", topics: [theme]}
set_themebook: {example: "Divination for a sixth sense, or Routine for a job", topics: [themebook]}
write_tags: {example: "sharp eyes, knows the docks, or a mean left hook", topics: [power_tag]}
write_tags weakness: {example: "owes money, or afraid of the dark", topics: [weakness_tag]}
write_motivation: {example: 'a Mystery, "who sends the dreams", or an Identity, "family comes first"', topics: [mystery, identity]}
set_bond: {example: a Help point with a crewmate who once saved you, topics: [crew_relationships]}
make_move: {example: "Power two, or the names of your tags", topics: [power]}
give_status: {example: bruised two, topics: [statuses]}
relate_statuses: {topics: [stacking]}
count_status: {topics: [spectrum]}
afflict_danger: {topics: [immunity]}
add_story_tag: {example: thick fog, topics: [story_tags]}
spend_downtime: {topics: [montage]}
play_flashback: {topics: [flashback]}
pay_flashback: {topics: [flashback]}
grow_crew: {topics: [credits]}
improve_theme: {topics: [improvement]}
mark_decay: {topics: [losing_a_theme]}
describe_nemesis: {example: an old partner with a grudge, topics: [nemesis]}
fill_nascent_theme: {topics: [nascent_theme]}
