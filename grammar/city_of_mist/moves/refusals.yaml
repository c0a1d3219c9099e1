throw_move: Roll two dice for {who}. What do they show?
both_dice: I need both dice, as in "four and two", or "five in total". What do they show?
which_core_move: Which move?
which_power: What is {name}'s Power, or which tags?
rating_alone: Tags and statuses don't count in a Mythos or Logos roll, so nothing changed. Say the move by itself.
only_face_danger_resists: Only Face Danger resists a status. Nothing changed.
strange_tag: '{name} has no tag or status "{tag}". Make the move without it?'
strange_only_tag: '{name} has no tag or status "{tag}". Make the move with no tags?'
strange_tags: '{name} has no tag or status "{tag}" or "{other}", so nothing changed. Which tags did you mean?'
tag_meant: 'By "{tag}", do you mean {meant}?'
tag_ambiguous: "Which tag: {one}, or {other}?"
tag_of_another: "{tag} is {owner}'s tag, not {name}'s. Nothing changed."
move_for_owner: "{tag} is {owner}'s tag. Is this {owner}'s move?"
tag_is_burnt: "{tag} is burnt, and can't be used until it is recovered. Nothing changed."
tag_on_both_sides: "{tag} can't both help and impede. Nothing changed."
tag_has_no_tier: '{tag} is a tag, so it has no tier. To state a Power, say "power" before the number. Nothing changed.'
status_on_several: More than one of them has {status}. Say the move again, with its tier.
no_tag_to_burn: '{name} has no tag "{tag}" to burn. Nothing changed.'
crispy_never_burns: "{tag} is crispy, so it can't be burnt for a hit. Nothing changed."
temporary_never_burns: "{tag} is temporary, so it can't be burnt for a hit. Nothing changed."
weakness_never_burns: "{tag} is a weakness, and those don't burn. Nothing changed."
burn_alone: Burning for a hit allows statuses, but no other tag. Nothing changed.
tag_not_burnt: "{tag} isn't burnt. Nothing changed."
nothing_burnt_of: "{name} has no burnt tags."
nothing_burnt_shared: The crew has no burnt tags.
which_tag_meant: Which tag?
tag_not_known: I know no tag "{tag}". Which tag do you mean?
whose_tag: Whose {tag}?
which_story_tag: What is the story tag?
tag_exists_already: There is already a tag called {tag}. Nothing changed.
too_many_story_tags: I can keep {most} story tags there. Remove one first.
not_a_story_tag: "{tag} is on a theme, and is no story tag. Nothing changed."
no_passing_tags: The scene has no story tags to clear. Permanent ones are removed by name.
which_status_given: Which status does {name} take?
is_it_a_status: Give {name} a status called "{status}"?
which_status_held: Which of {name}'s statuses?
which_status_tier: What tier is {status}?
no_such_status: "{name} has no status called {status}. Nothing changed."
no_statuses: "{name} has no statuses."
same_status: A status always stacks with itself.
none_banked: "{name} has no {resource}. Nothing changed."
bank_full: "{name} can hold {most} {resource} at most, and has {banked}. Nothing changed."
too_few_banked: "{name} can't spend {amount} {resource}, with only {banked}. Nothing changed."
juice_price: That costs {price} Juice, not {offered}. Nothing changed.
own_hand: Help and Hurt are for a crewmate's move. Say both names, as in "{name} helps", then the crewmate.
too_few_points: "{name}'s {points} points for {crewmate}: {held}. That is too few, though Juice can do the same. Nothing changed."
add_minor: I know nobody called {name}. Add them as a minor character?
tier_of_hit: Is {status} from {name}'s hit, at tier {tier}?
no_such_effect: That isn't among this hit's choices. To hear them, ask "what can I choose".
effect_chosen: That is chosen already.
too_many_effects: This hit allows {picks} in all. Take that all the same?
which_weakness_invoked: "Which weakness: {tags}?"
no_weakness: "{name} has no weakness tag. Nothing changed."
which_clue_answer: What is the answer?
clue_asked: That Clue has its question and answer. Replace the question?
clue_answered: That Clue has an answer. Replace it?
share_with_whom: Who gets it?
own_share: That is {name}'s already. Say who gives it, and who gets it.
words:
  what power: Power
  what status_tier: A tier
  what pips: The pips
  what banked: The amount
  resource clues: Clues
  resource juice: Juice
