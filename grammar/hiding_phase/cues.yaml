# Free wordings in The Hiding Phase. docs/grammars.md describes cues, hints and related words.
language: en
intents:
  stay:
    cues:
      - (stay|staying|remain|keep|keeping|stick|sticking|stop|hide|hiding|wait|sit|crouch|shrink|melt) & (in|to|into) the shadows
      - (stay|stays|staying|remain|remains|keep|keeps|keeping) [(very|perfectly|completely|dead)] (hidden|still|put|out of sight|in hiding|hiding|under cover)
      - (lie|lies|lying|lay|laying) low
      - (keep|keeps|keeping) <their> head down
      - (roll|throw|toss) & [the] overtone (die|dice)
      - (play|playing) it safe
      - (choose|pick|take|go with|go for|opt for) (the shadows|staying)
    hints: [(shadows|hold my breath|freeze|sit tight|safe option|stay where i am)]
    related:
      - <who>
      - <keeping_still>
      - (roll|throw|die|the shadows|choose|only|this time|this turn)
  disperse:
    cues:
      - (disperse|disperses|dispersing|dispel|scatter|distract|divert|break up|drive off|draw off) & [the] cloud
      - (<who>|<will>|to|try|for|with) (disperse|disperses|dispersing)
      - (make|makes|making|create|creates|creating|cause|causes|try|stage) a (diversion|distraction)
      - (roll|throw|toss|take) both [(the|of the)] dice
    hints: [(risk it|diversion|distraction|distract (them|it|him|her)|both dice)]
    related:
      - <who>
      - (risk it|take (a|the) (risk|chance)|chance it|risky|bold|brave|roll|throw|both dice|choose|attempt|away|this time|this turn)
      - "[(make|create)] a (diversion|distraction)"
  use_feat:
    cues: ["(<use>|burn|call on|pull off|do|time for|go for|cash in) & [{tone}] <feat>"]
    hints: [<feat>]
    related: [<who>, "{tone}", (save|saves|cancel|cancels|stay hidden|landing|throw|roll|myself|one of)]
  pass_dice:
    cues:
      - (<pass>|passing|handing|giving|slide|send|toss) & dice & to {child}
      - "{child} & (take|takes|get|gets|can have|should have) the dice"
      - "{child} (can|should|will) go next"
    related: [(over|along|across|next|turn)]
  add_marker:
    cues: ["(add|place|put|drop|stick|set|pop) & <marker> & (on|in|to|onto) [<box>] {faces:boxes}"]
    related: [(down|another|extra|second|board)]
  remove_marker:
    cues: ["(remove|clear|lift|get rid of|delete) & <marker> & (from|on|in|off) [<box>] {faces:boxes}"]
    related: [(away|board)]
  reveal:
    cues:
      - (reveal|reveals|revealing|show|shows|showing|expose|exposes) <oneself>
      - (come|comes|coming|step|steps|stepping|burst|bursts|jump|jumps|walk|walks) (out of (hiding|the shadows|cover)|[out] into the (open|light))
      - (give|gives|giving|turn|turns) <oneself> (up|in)
      - (done|finished|through) [with] hiding
    hints: [(step out|come out|surrender|hands up|reveal)]
    related: [<who>, (stand up|stands up|step out|steps out|act|face|confront|the cloud|choose|deliberately|on purpose|hands up)]
  end_phase:
    cues:
      - (end|ending|finish|close|wrap up|stop|conclude) & (the|this) <phase>
      - (<pass>|return|handing|giving|returning) & dice & (authority|game master)
    hints: [(get away|slip away|we escape|we're safe)]
    related: [(back|dice|authority|safely|safe|unseen|done|over)]
  start_phase:
    cues: ["(new|another|next|fresh|second|one more) <phase>"]
    related: [<start>, (set up|run|kick off|do|keep|keeping|same|morales|mysteries|board|round)]
  ask_board:
    cues:
      - <asking> & (board|<boxes>|markers|marked)
      - <asking> & (safe|left|places) to hide
    related: [<at_present>, <so_far>, (marked|free|safe|open|left|look|looks|looking|state|full|taken|numbers|markers|hiding|ones|remain)]
  ask_holder:
    cues: ["who & (dice|turn|target|targeting|throws|rolls|rolling|next|shadow of the cloud|cloud after)", "whose (turn|go|throw|roll)"]
    related: [<at_present>, <asking>, (holding|holds|cloud|under)]
  ask_overtone:
    cues: [<asking> & overtone]
    related: [<at_present>, (die|mood|phase)]
  ask_cloud:
    cues: [<asking> & (the|our) cloud]
    related: [<at_present>, (phase|supposed)]
  ask_thunder:
    cues: [<asking> & (the|our) thunder]
    related: [<at_present>]
  ask_cards:
    cues: ["<asking> & {cards:card}"]
    related: [<so_far>, (written|kept|collected|recorded|cards)]
  ask_odds:
    cues: [(odds|chances|chance of|how likely|probability|what chance|how risky|how dangerous|the risk of|which is safer)]
    related: [<asking>, <stay>, <disperse>, (spotted|caught|seen|found|hidden|if|safe|succeed|success)]
  ask_prompt:
    cues: [(prompt|inspiration|an idea|(some|any|out of) ideas|suggestion)]
    related: [<asking>, (another|authority|cloud|tension|stuck|describe)]

expansion_rules:
  keeping_still: >-
    (where (i am|we are|she is|he is)|(hold|holds|holding) <their> breath|(keep|keeps) <their> head down|quiet|silent|still|hidden|low|tight
    |safe|safer|safely|careful|freeze|wait|back|deeper)
