# Free wordings about the cinematic moves and growth. docs/grammars.md describes cues, hints and related words.
language: en
intents:
  give_voiceover:
    cues: [<voiceover>]
    related: ["{character:name}['s]", (do|does|doing|open|opens|start|starts|begin|kick off|kicks off|turn|session|set the mood|sets the mood|us)]
  play_flashback:
    cues: [(<flashback>|flashes back|flashing back)]
    related: ["{character:name}['s]", "{flashback_gain:gain}", (use|uses|using|spend|spends|do|gain|gains|gets|takes|earn|earns|call|calls|trigger|cut)]
  begin_montage:
    cues: [<montage>]
    related: [(start|begin|cut|move|enter|switch|do|call|take|break|everyone|crew|few days|into|on)]
  spend_downtime:
    cues: ["<montage> & (<activity>|{short_activity:activity})"]
    related: ["{character:name}['s]", (spend|spends|use|uses|choose|chooses|pick|picks|during|activity)]
  roll_credits:
    cues: [(credits|geek out|geeking out)]
    related: [(roll|rolling|start|begin|do|run|end|session|during|move|cue|on)]
  mark_attention:
    data:
      - cues: ["(<pc_marks>|marking|give|award|record|plus one|tick off|bump [up]|increase|raise|deserves|goes up) & attention"]
        slots: {amount: 1}
    related: ["{character:name}['s]", "{theme}", "{number:amount}", (theme|point|box|track|more|another|worth)]
  mark_decay:
    data:
      - cues: ["(<pc_marks>|marking|give|record|plus one|tick off|increase|raise|suffers|goes up|hard choice) & {decay:track}"]
        slots: {amount: 1}
    related: ["{character:name}['s]", "{theme}", "{number:amount}", (theme|point|box|track|more|another|hard choice|makes|made)]
  improve_theme:
    cues: ["(choose|pick|spend|use|take|claim) & improvement"]
    related: ["{character:name}['s]", "{theme}", theme]
  turn_season:
    data:
      - cues: [season (premiere|premier)]
        slots: {finale: false}
      - cues: [season finale]
        slots: {finale: true}
    related: [(start|begin|play|call|declare|new|crew|move|reached)]
  ask_tracks:
    cues: ["(how (much|many)|where|what is|what are|any) & {track} & ({theme}|{character:name}|my|i)"]
    related: ["{character:name}['s]", "{theme}", <at_present>, (theme|themes|track|marked|marks|points|has|left)]
  ask_build_up:
    cues: ["(how (much|many|close|far)|where|any) & <build_up>"]
    related: ["{character:name}['s]", <at_present>, (track|marked|has)]
  ask_flashbacks:
    cues: ["(who|anyone|anybody|how many) & (<flashback>|flashbacks)", "(<flashback>|flashbacks) & (left|available|remaining|used up)"]
    related: ["{character:name}['s]", <at_present>, (used|had|left|session)]
  ask_nemeses:
    cues: ["<asking> & nemeses", "(who|which|how many|remind (me|us)|tell (me|us)) & nemesis & ({character:name}|my|our)"]
    related: ["{character:name}['s]", <at_present>, <so_far>]
  ask_improvements:
    cues: ["(who|which|any|anyone|how many) & (improvement|improvements)"]
    related: ["{character:name}['s]", <at_present>, (owed|due|waiting|pending|unspent|earned|left|theme|themes|choose)]
