# Why a command about growth was not carried out, or what it still needs.
theme_unclear: Which theme?
theme_not_found: I know no theme called {theme}. Which theme?
theme_not_theirs: "{name} has no theme called {theme}. Which theme?"
theme_owner_unclear: More than one character has {theme}. Whose?
session_under_way: Session {evening} is under way. End it, and begin the next?
voiceover_given: "{name} has already given this session's Voiceover Monologue. Allow another?"
flashback_used: "{name} has already had a Flashback this session. Allow another?"
which_flashback_words: What happened back then?
no_flashback: Nobody has had a Flashback this session.
flashback_unused: "{name} still has this session's Flashback."
already_in_scene: We are already in a scene.
montage_under_way: Not everyone has chosen in this Montage. Begin another anyway?
which_activity: Does {name} work the case, prepare, recover tags, rest, give attention to a theme, or explore a Mythos?
downtime_spent: "{name} has already spent this downtime. Allow a second activity?"
another_montage: "{name} has already spent the last downtime. Begin another Montage?"
crew_attention_in_montage: "{theme} is a crew theme, which gains Attention in the credits. Mark it anyway?"
not_a_mythos_theme: "{theme} is a Logos theme. Say \"give attention to {theme}\" instead."
no_tags_to_refresh: "{name} has no burnt tag that a Montage recovers. Crew tags come back in the credits."
credits_rolled: The credits have already rolled this session. Roll them again?
credits_not_rolling: That belongs to the credits, at the end of the session. Roll them now?
no_crew_theme_to_grow: There is no crew theme.
crew_grown: The crew has already grown once for each character. Allow it again?
which_growth: Mark Attention on the crew theme, or recover a crew tag?
no_crew_tag_burnt: No crew tag is burnt.
which_crew_tag: Which burnt crew tag comes back?
bond_named: "{name} has already gained a point in these credits. Allow another?"
bond_with_whom: Who gains the point with {name}?
which_bond: Help, or Hurt?
no_improvement_due: No improvement is waiting. A theme earns one with its third Attention.
improvement_not_earned: "{theme} has not earned an improvement. Take one anyway?"
nascent_takes_a_tag: "{theme} earned this while nascent, so it must be a power tag. Overrule that?"
which_improvement: "For {theme}: a power tag, a theme improvement, reset Fade or Crack, or add, remove or rewrite a weakness?"
which_new_power_tag: What is the new power tag of {theme}?
which_new_weakness: What is the new weakness tag of {theme}?
which_old_weakness: Which weakness tag of {theme}?
which_theme_improvement: What is the theme improvement called?
tag_on_card: "{theme} already has that tag. What is the new one?"
theme_without_weakness: "{theme} has no weakness tag."
nothing_to_reset: "{theme} has no {decay} to reset. Nothing changed."
last_mark: With a third {decay}, {owner} loses {theme}. Mark it?
other_track: "{theme} takes only {decay}. Use {decay} instead?"
lose_theme_for_good: Does {owner} lose {theme}, with all its tags and improvements?
transformed_already: "{name} is already {into}."
transform_anyway: Does {name} become {into}, without losing a theme?
what_nemesis: What is {owner}'s Nemesis?
no_nemesis: There is no such Nemesis.
which_nemesis: Which Nemesis? Say a word or two of it.
evolution_not_earned: "{name} has not earned a Moment of Evolution. Take one anyway?"
which_evolution: Which Moment of Evolution on {name}'s card?
evolution_taken: "{name} has already chosen that one, and each may be chosen once. Take it again anyway?"
no_evolutions: "{name} has had no Moment of Evolution."
season_turned_already: The theme from the last Season {turn} has no name yet. Hold another anyway?
which_goal: What is the crew's goal?
no_theme_due: No nascent theme is due to {owner}. Add one anyway?
which_nascent_name: What is {owner}'s new theme called?
nascent_name_taken: There is already a theme called {theme}. What is the new one called?
which_nascent_kind: Is it Mythos, or Logos?
wrong_nascent_kind: The new theme should be {side}. Overrule that?
nascent_power_tag: What is its one power tag?
nascent_weakness: What is its weakness tag?
nascent_mystery: What is its Mystery?
nascent_identity: What is its Identity?
nothing_nascent: No nascent theme is waiting to be made.
words:
  "owner ": the crew
  decay mythos: Fade
  decay logos: Crack
  side mythos: Mythos
  side logos: Logos
  into avatar: an Avatar
  into sleeper: a Sleeper
  into None: a Rift, neither Avatar nor Sleeper
  turn True: Finale
  turn False: Premiere
  what marks: The number of marks
  what build up: Build-Up
  what tiers rested: The number of tiers
  what points placed: The number of points
