# Making the crew
name for create_character: [ready-made]
awareness: [Touched, Borderliner, Legendary]
themebook: ["{any_themebook}"]
theme_sort: &sides [Mythos, Logos]
one_of_crew: &characters ["{character}"]
first_bond: *characters
bond_sort: &bonds [a Help point, a Hurt point]
written_tag: ["{written_tag}"]

# Moves
core_move:
  [Change the Game, Convince, Face Danger, Go Toe to Toe, Hit With All You've Got, Investigate, Sneak Around, Take the Risk]
power: ["Power minus {3..1}", "Power {0..6}"]
faces: ["1 and {1..6}", "2 and {2..6}", "3 and {3..6}", "4 and {4..6}", "5 and {5..6}", 6 and 6, roll for me]
status_name: ["{status}"]
status_tier: ["tier {1..6}"]
tag_names: &tags ["{tag}"]
one_tag: *tags
tag_owner: *characters
character: *characters

# Growth
theme_meant: ["{theme}"]
theme_owner: *characters
card_tag: ["{theme_weakness}", "{burnt_crew_tag}"]
flashback_gain: [a Clue, Juice, a move in the past]
activity: [work the case, prepare, recover tags, rest, give attention to a theme, explore a Mythos]
improvement: [a power tag, a theme improvement, reset, add a weakness, remove a weakness, rewrite a weakness]
crew_growth: [mark Attention, recover a tag]
bond: *bonds
nascent_kind: *sides
text for end_nemesis: ["{nemesis}"]
text for remove_evolution: ["{evolution}"]

# The MC's
danger: ["{danger}"]
location: ["{location}"]
size: ["{0..9}"]
text for count_status: ["spectrum {1..6}"]
