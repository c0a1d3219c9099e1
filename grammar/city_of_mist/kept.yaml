# grammar/table/kept.yaml describes the format.
name:
  from: [seat_players names, quick_start names, create_character text, join_crew text, name_mc text]
  in: [mc, crew, crewmate, character, spender, helper, hurter, mover, voiceover, bonded, tag]
  keys: [help, hurt, awareness, blows, dynamite, flashbacks, activities, evolutions_owed, points_owed]
description of the series:
  from: [describe_series text]
  in: [concept, city, SeriesDescribed]
Mythos:
  from: [set_concept text mythos]
  in: [mythos, ConceptGiven]
Logos:
  from: [set_concept text logos]
  in: [logos, ConceptGiven]
theme:
  from: [create_theme text, rename_theme text, begin_nascent_theme text]
  in: [theme, themes, themebook, ThemeRenamed]
Mystery or Identity:
  from: [write_motivation text]
  in: [motivation, MotivationWritten, NascentThemeFilled, fill_nascent_theme]
tag:
  from: [write_tags tags, rename_tag text, add_story_tag tag]
  in:
    [tag, tags, weakness_tags, helping, hindering, burn, meant, likely, harms, unknown, unknown_against, invoking,
     also, also_against, impeding, TagRenamed, ThemeImproved, NascentThemeFilled, improve_theme, fill_nascent_theme]
improvement:
  from: [improve_theme text]
  in: [improvements, tag, tags, weakness_tags, helping, hindering, burn, likely, harms, ThemeImproved]
answer on the theme card:
  from: [fill_nascent_theme text]
  in: [motivation, tag, tags, weakness_tags, helping, hindering, burn, likely, harms, NascentThemeFilled,
       MotivationWritten]
status:
  from: [give_status status, afflict_danger label, afflict_with_juice label, danger_strikes label]
  in: [status, other_status, forms, tag, tags, helping, hindering, likely, harms, likenesses, count_status,
       ease_danger, DangerAfflicted, DangerEased]
question for a Clue:
  from: [spend_resource question, note_clue question]
  in: [question]
answer to a Clue:
  from: [spend_resource answer, note_clue answer]
  in: [answer]
Flashback:
  from: [play_flashback text, note_flashback text]
  in: [FlashbackTold]
minor character or place:
  from: [give_status newcomer]
  in: [newcomer]
  keys: [blows]
Nemesis:
  from: [describe_nemesis text]
  in: [nemeses, end_nemesis, NemesisDescribed, NemesisEnded]
Moment of Evolution:
  from: [choose_evolution text]
  in: [evolutions, remove_evolution, EvolutionChosen, EvolutionRemoved]
goal:
  from: [set_goal text, turn_season text]
  in: [goal]
Danger:
  from: [add_danger text, split_collective text, DangerRevealed danger]
  in: [title, titles, danger]
location:
  from: [add_location text, LocationRevealed location]
  in: [title, location, lead, details, reveal_location]
detail of the case:
  from: [add_secret text, DetailRevealed text]
  in: [details, reveal_detail]
spectrum:
  in: [spectrum, spectrums, filters, immunity, add_spectrum]
