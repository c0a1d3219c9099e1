# Free wordings. Only those that read the cards: a change to a card is worth an exact sentence.
language: en
intents:
  read_tags:
    cues: ["<asking> & {tag_sort:which}"]
    related: [<about_cards>, "{theme}"]
  read_themes:
    cues: [<asking> & themes]
    related: [<about_cards>, "{card_side:kind}"]
  read_motivations:
    # Not <asking>: a Mystery that is being dictated has such words in it.
    cues: ["((remind|tell) (me|us)|read|hear|forget|forgot) & <owner> ({motive:kind}|<both_motives>)"]
    related: [<about_cards>]
  read_sheet:
    cues: ["<asking> & (character sheet|<owner> sheet)"]
    related: [<about_cards>]
  read_bonds:
    cues: ["(<asking>|any) & (<help_and_hurt> points|help and hurt)"]
    related: [<about_cards>, "<toward> {character:crewmate}"]
  read_crew:
    cues: ["<asking> & (in (the|our) crew|crew members|the characters)"]
    related: [(names|everyone|all)]

expansion_rules:
  about_cards: (<owner>|{character:name}|<so_far>|has|have|got|again|sheet|card|cards)
