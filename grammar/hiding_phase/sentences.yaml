# What players say in The Hiding Phase. docs/grammars.md describes the format.
language: en
intents:
  answer:
    data:
      - sentences: ["[(the children are|the child is|they are|they're)] {text:value}"]
        requires_context: {question: players}
      - sentences: ["[(it's|the overtone is|the feat is|make it|i choose|we choose|let's go with)] [(a|the)] {tone:value} [(one|die|feat|tone)]"]
        requires_context: {question: tone}
      - sentences: ["[(<i_got>|they show|it's)] [a] {faces:value}"]
        requires_context: {question: two_faces}
      - sentences: ["(you roll [(it|them)]|roll (it|them) [for (me|us)]|roll for (me|us))"]
        requires_context: {question: two_faces}
        slots: {value: []}
      - sentences: ["[(<i_got>|<shows>|[the] {tone:_} [die] [<shows>])] [a] {number:value} [<lands> {place:_}]"]
        requires_context: {question: other_face}
      - sentences: ["[<lands>] {place:value}", "[<lands>] [(in|on)] [<box>] {number:value}"]
        requires_context: {question: landing}
      - sentences: ["[(on|from)] [<box>] {faces:value}"]
        requires_context: {question: boxes}
      - sentences: ["[(it's|i choose|give them to|to)] {child:value}"]
        requires_context: {question: child}
      - sentences: ["[(it's|it is)] {prose:value}"]
        requires_context: {question: question}
      - sentences: ["[(it's|the <feat>)] {named_feat:value}", "[the] {nth:value} [(one|<feat>)]"]
        requires_context: {question: feat}
  skip:
    data:
      - sentences: ["[(i'll|we'll) (do|write|say) it] later", in a (minute|moment)]
        requires_context: {question: [text, question]}
      - sentences: ["skip [(it|that)]", "(i|we) don't know [yet]"]
        requires_context: {question: [tone, question, child, feat]}

  # Setting up
  name_children:
    examples: [the Children are called Mia and Theo]
    data:
      - sentences: ["(the|our) (children are|child is) (called|named) {text:names}", "(change|set) the children to {text:names}"]
  set_thunder:
    open_ended: true
    examples: [the Thunder is the war in the north]
    data:
      - sentences: ["(the|our) [new] thunder is [now] {prose:text}", "(set|change|describe) [the] thunder [(to|as) {prose:text}]"]
  set_cloud:
    open_ended: true
    examples: [the Cloud is a line of searchlights]
    data:
      - sentences: ["(the|our) [new] cloud [(this time|now)] is [(now|really)] {prose:text}", "(set|change) [the] cloud [(to|as) {prose:text}]"]
  name_tones:
    examples: [the Tones are Grim and Tender, rename Glum to Grim]
    data:
      - sentences:
          - (the|our) [two] tones are [(called|now)] {text:names}
          - (rename|change|set|call) the tones [[(to|as)] {text:names}]
          - (rename|change) [the] [tone] {tone} [(tone|die)] (to|as) {text}
  set_overtone:
    examples: [the Overtone is Glum]
    data:
      - sentences:
          - "[the] overtone [die] is [now] {tone}"
          - <set> [the] overtone [die] [to] {tone}
          - "[(i|we|the authority)] (choose|chooses|pick|picks) {tone} [(as|for) the overtone]"
  start_phase:
    usual: 3
    open_ended: true
    examples: [start a new phase, start a new phase with Theo]
    data:
      - sentences:
          - "[(i|we|the authority)] <start> (a new|another|the next|a|the|a fresh|new) <phase> [<new_phase_detail>]"
          - "[a] (new|next|another) <phase> [<new_phase_detail>]"
          - "[(i|we|the authority)] <start> (the {nth:_} <phase>|<phase> {number:_}) [<new_phase_detail>]"
          - (start|begin) [(the game|playing|hiding)]
          - (hide|play) again
          - (make the opening roll|roll for the overtone)
  roll_opening:
    examples: ["the opening roll is Glum five, Jovial two"]
    data:
      - sentences: ["[the] opening roll (is|was) <two_dice>"]
  join:
    open_ended: true
    examples: [Dana joins the game]
    data:
      - sentences: ["{text} (joins|is joining|has joined) [(us|the game|the table|the children)]", "add (a|the) [new] (child|player) [[(called|named)] {text}]"]
  leave:
    examples: [Theo leaves the game]
    data:
      - sentences:
          - "{child} (leaves|is leaving|has left|drops out of) the (game|table)"
          - "{child} (is away|is absent|sits out|drops out|has to go)"
          - remove [the] [(child|player)] {child} [from the game]

  # Hiding
  stay:
    usual: 1
    open_ended: true
    examples: [stay in the shadows, Theo stays in the shadows, "stay in the shadows, I got three in box two"]
    data:
      - sentences:
          - "[<who>] [<will>] <stay> [for {child}] [[and] [<i_got>] <one_die>] [<then_pass>]"
          - "[<who>] [<will>] (roll|rolls|throw|throws) [only] (the overtone [(die|dice)]|to stay [(hidden|in the shadows)]) [<then_pass>]"
      - sentences: ["[(<i_got>|it's|it shows)] [[the] {tone:_} [die] [<shows>]] [(a|face)] {number:face} <lands> {place:box}"]
        excludes_context: {question: [two_faces, other_face, landing]}
  disperse:
    usual: 1
    open_ended: true
    examples: [disperse the cloud, Theo disperses the cloud, "disperse the cloud, Glum five in box two, Jovial three in box six"]
    data:
      - sentences:
          - "[<who>] [(<will>|to)] <disperse> [for {child}] [[and] [<i_got>] <two_dice>] [<then_pass>]"
          - "[<who>] [<will>] (roll|rolls|throw|throws) (both [(dice|of them|of the dice)]|to disperse [the cloud]) [<then_pass>]"
  report_dice:
    open_ended: true
    examples: ["Glum five in box two, Jovial three in box six"]
    data:
      - sentences: ["[<i_got>] <named_die> [and] <other_named_die>", "<i_got> <one_die> [and] [a] {number:other_face} <lands> {place:other_box}"]
      - sentences: ["[<i_got>] <named_die>", "[<i_got>] [a] {number:face} <lands> {place:box} [[and] [a] {number:other_face} <lands> {place:other_box}]"]
        requires_context: {question: two_faces}
  use_feat:
    usual: 3
    open_ended: true
    examples: [use a Heroic Feat, use a Glum Feat]
    data:
      - sentences:
          - "[yes] [<who>] [<will>] <use> [(a|<their>)] [{tone}] <feat> [(to|called) {prose:text}]"
          - "[yes] [a] [{tone}] <feat>"
          - "[yes] [<who>] [<will>] <use> [(a|<their>)] <feat> [(with|in|it's)] [(a|the)] {tone} [(tone|die|one)]"
          - "[yes] [<who>] [<will>] <use> [(<their>|{child:_}'s)] [[{tone}] <feat> [called]] {named_feat:text}"
      - sentences: ["yes [it's] {tone}", "[yes] [<their> <feat> is] {named_feat:text} [[it's] {tone}]"]
        requires_context: {question: yes_no}
  tone_feat:
    examples: [the Feat is Glum]
    data:
      - sentences: ["(<their>|{child:_}'s) <feat>['s tone] (is|was) {tone}", "(it's|it was) a {tone} <feat>"]
  decline_feat:
    usual: 4
    examples: [no Feat]
    data:
      - sentences:
          - "[no] no <feat>"
          - "[no] [<who>] (don't|doesn't|won't) (use|have|want) (a|<their>) <feat>"
          - "[no] [<who>] (accept|accepts) (it|being spotted|the result|the failure)"
          - "[no] (let it stand|let them (see|spot|find) me|<who> (am|is|get|gets) spotted)"
      - sentences: ["[no] <who> ((hasn't|haven't) got (one|any)|(doesn't|don't) have (one|any)|(has|have) none)"]
        requires_context: {question: yes_no}
  pass_dice:
    usual: 2
    open_ended: true
    examples: [pass the dice, pass the dice to Theo]
    data:
      - sentences:
          - "[(i|we|she|he|{child:_})] <pass> <the_dice> [(on|over|along)] [to ({child}|the next (child|player))]"
          - "[(i|we)] (give|hand|pass) {child} the dice"
          - "[(i|we)] pass to {child}"
          - "{child} (takes|gets|has|is next with) the dice"
          - "[the] dice (go|pass) to {child}"
          - ([it's] {child}'s (turn|go)|{child} (is next|goes next|goes first|starts)|over to {child})
          - next (child|player)
          - <pass> the dice to {unknown_child:child}
          - the cloud (turns|moves) (to|on|towards) {child}
  ask_which_throw:
    harmless: true
    examples: [roll the dice]
    data:
      - sentences: ["[<who>] [<will>] ((roll|rolls|throw|throws) [the dice] [on the board]|hide|hides|(hide|hides) from the cloud)"]
        excludes_context: {question: [faces, two_faces]}
  count_down:
    harmless: true
    examples: [count down from five, give Theo ten seconds to roll]
    data:
      - sentences:
          - "<count_down> [from {number:seconds} [seconds]] [for {child}]"
          - "<count_down> [(from|for)] <time> [for {child}]"
          - "count {child} down [from {number:seconds}]"
          - "[<start>] [(a|the|another)] [<time>] (countdown|count down) [for {child}]"
          - give {child} <time> [<to_throw>]
          - "({child} has|{child} you have|you have) <time> <to_throw>"

  # Each Child's own Feats
  give_feat:
    open_ended: true
    examples: [Mia has a Heroic Feat called Quiet as a Mouse, give Theo a Glum Feat called Playing Dead]
    data:
      - sentences:
          - "<who> (has|have|has got|have got|gets|gains) (a|another|the) [new] [{tone}] <feat> (called|named) {prose:text}"
          - "give ({child}|me|her|him) (a|another|the) [new] [{tone}] <feat> [[(called|named)] {prose:text}]"
          - give {unknown_child:child} a <feat> (called|named) {prose:text}
          - "({child}'s|my|her|his) [new] [{tone}] <feat> is (called|named) {prose:text}"
          - "(add (a|another) [new]|new) [{tone}] <feat> [for {child}] [(called|named) {prose:text}]"
  rename_feat:
    open_ended: true
    examples: [rename my Feat to Soft Feet]
    data:
      - sentences: ["(rename|change) <which_feat> [(to|as) {prose:text}]"]
  remove_feat:
    examples: [remove Mia's Feat]
    data:
      - sentences:
          - (remove|delete|drop|cross out|take away) <which_feat>
          - (remove|delete|take) [the <feat>] {named_feat:feat} (from|off) {child}
          - "{child} loses [<their> <feat>] {named_feat:feat}"
  list_feats:
    harmless: true
    examples: [what are my Feats, what are Theo's Feats, list all the Feats]
    data:
      - sentences:
          - (<list>|what is) (my|her|his|{child}'s) (<feat>|<feats>) [called]
          - (what|which) <feats> (do i|does (she|he|{child})) have
      - sentences: ["<list> (all [(the|our)]|our|everyone's|everybody's) <feats>", "(list|read) the <feats>", "(what|which) <feats> do we have"]
        slots: {all: true}

  # The Board
  add_marker:
    usual: 4
    examples: [mark box three]
    data:
      - sentences:
          - "[(i|we)] mark [<box>] {faces:boxes} [too]"
          - "[(i|we)] (add|place|put) [(a|the|another)] <marker> [down] [(on|in|to|onto) [<box>] {faces:boxes}] [too]"
          - "[yes] (mark it|place it|put it down) [too]"
  remove_marker:
    usual: 4
    examples: [remove the marker from box three]
    data:
      - sentences:
          - "[yes] [(i|we)] (remove|clear|lift|take off|take away|pick up) [(the|a|that|its)] <marker> [(from|on|in|off|at) [<box>] {faces:boxes}]"
          - "[(i|we)] take (the|a|that) <marker> (off|away|out) [[(of|from)] [<box>] {faces:boxes}]"
          - "[(i|we)] (unmark|un mark|clear|free|free up) [<box>] {faces:boxes}"
          - "[(i|we)] remove (<box>|<marker>) {faces:boxes}"
          - "[yes] [(i|we)] (remove it|take it (off|away))"
  move_marker:
    examples: [move the marker from box two to box four]
    data:
      - sentences: ["[(i|we)] move [(the|a)] <marker> (from|on|in) [<box>] {number:source} (to|onto) [<box>] {number:target}"]
  leave_marker:
    examples: [leave the marker]
    data:
      - sentences:
          - "[no] [(i|we)] (leave|keep) (the|that) <marker> [<in_place>]"
          - "[no] [(i|we)] ((leave|keep) it <in_place>|keep it)"
          - "[no] (skip|ignore|don't use|don't mark) the (second|other|lower) die"
  use_second_die:
    examples: [use the second die]
    data:
      - sentences: ["[yes] [(i|we)] (use|mark|(add|place|put) a <marker> (for|with)) the (second|other|lower) (die|dice|one) [too]"]

  # The end of the Phase
  reveal:
    usual: 3
    examples: [reveal myself, Theo comes out of hiding]
    data:
      - sentences:
          - "[<who>] [<will>] (reveal|reveals|show|shows) <oneself> [(and (act|acts)|to the cloud)]"
          - "[<who>] [<will>] (come|comes|step|steps) out of (hiding|the shadows)"
          - "[<who>] [<will>] (give|gives) <oneself> up"
          - "[<who>] [<will>] (surrender|surrenders|(break|breaks) cover|(stop|stops) hiding|(face|faces|confront|confronts) the cloud)"
          - "[<who>] [deliberately] (roll|rolls|throw|throws) [the] dice off the [hiding] board [(on purpose|deliberately)]"
          - reveal {child}
  end_phase:
    usual: 3
    examples: [end the phase]
    data:
      - sentences:
          - "[(i|we|{child:_})] (end|ends|finish|finishes|close) [(the|this)] (<phase>|scene)"
          - "[(i|we|{child:_})] (<pass>|return|returns) <the_dice> [back] to the (authority|game master|gm) [(to|and) (end|finish) the <phase>]"
          - "[(i|we|{child:_})] (<pass> (the dice back|back the dice)|(return|returns) the dice)"
          - (the|this) <phase> (is over|ends)
          - end of [the] <phase>
  capture:
    examples: [Mia is captured]
    data:
      - sentences:
          - "{child} (is|gets|has been|was) (captured|caught)"
          - "[(i|they|the authority|the cloud)] (capture|captures) {child}"
          - (she|he|i) (is|am|gets|get) captured
  release:
    examples: [Mia is rescued]
    data:
      - sentences:
          - "{child} (is|has been|was) (rescued|freed|released|set free)"
          - "{child} (is free again|is no longer captured)"
          - "[we] (release|rescue|free) {child}"
          - "{child:_} (releases|rescues|frees) {child}"
  no_capture:
    harmless: true
    examples: [no Capture]
    data:
      - sentences: ["[there is] no capture [(this time|for {child:_})]", "(nobody|no one) (is|gets) captured [this time]"]

  # Morales and Mysteries
  write_card:
    usual: 4
    open_ended: true
    examples: [the Morale is never trust a quiet door, the Mystery is who put out the lamp, write a Morale]
    data:
      - sentences:
          - (the|my|our|{child:_}'s) [new] {card} [card] (is|reads|says) [that] {prose:text}
          - (write|add|record|note|keep|dictate|save|write down|note down) [(a|the|my|this|another)] [new] {card} [card] [[(that says|saying|which is)] {prose:text}]
          - "[a] new {card} [{prose:text}]"
          - (write|add|record|note|keep|write down) {prose:text} as (a|the|my) {card}
          - "{child:_} (has|has got|gets) a {card} {prose:text}"
          - the {card} of the story is [that] {prose:text}
      - sentences: ["{card} {prose:text}"]
        unsure: true
  correct_card:
    open_ended: true
    examples: [change the last Morale to look before you leap]
    data:
      - sentences: ["(change|correct|fix|rewrite) <which_card> [to {prose:text}]"]
  remove_card:
    examples: [remove the last Mystery, remove Morale two]
    data:
      - sentences: ["(remove|delete|drop|discard|cross out) <which_card>"]
  answer_mystery:
    open_ended: true
    examples: [the answer to the Mystery is that the cook put out the lamp]
    data:
      - sentences:
          - the (answer|solution) to <which_mystery> is [that] {prose:text}
          - <which_mystery> is (solved|answered)
          - (answer|solve) <which_mystery>
  erase:
    data:
      - sentences: ["erase (the|that) [(last|newest|latest)] (morale|moral)"]
        slots: {newest: morales}
      - sentences: ["erase (the|that) [(last|newest|latest)] mystery"]
        slots: {newest: mysteries}

  # What a glance would tell
  ask_board:
    usual: 1
    harmless: true
    examples: [read the Board, which boxes are marked]
    data:
      - sentences:
          - "[(<list>|describe|check)] [the] ([hiding] board|(marked|free) <boxes>|markers) [(aloud|out)]"
          - (which|what|how many) <boxes> are [still] (marked|free|safe|open|left|unmarked|empty) [left]
          - (what is|how is) [on] the [hiding] board
          - what is (marked|free|safe)
          - (what does the board look like|how does the board look)
          - (where are the markers|how many markers [are (there|on the board)]|where can (i|we) [still] hide)
  where_are_we:
    data:
      - sentences: ["(is|has) (the|this) <phase> (over|ended|finished)", are we still (hiding|hidden)]
  ask_box:
    harmless: true
    examples: [is box three marked]
    data:
      - sentences: ["is [<box>] {number:box} [still] (marked|free|safe|open|empty)", "is there a <marker> (on|in) [<box>] {number:box}"]
  ask_holder:
    usual: 2
    harmless: true
    examples: [who has the dice]
    data:
      - sentences: ["who (has [got]|holds|is holding) the dice", "whose (turn|go) [is it]", "who is (next|up|the target)", is it my (turn|go)]
  ask_children:
    harmless: true
    examples: [who are the Children]
    data:
      - sentences: ["(who are|<list>) the (children|players)", who is (playing|hiding)]
  ask_everybody:
    harmless: true
    examples: [how is everybody]
    data:
      - sentences: ["how (is (everybody|everyone)|are (we all|[all] the children)) [doing]", "who has been spotted"]
  ask_overtone:
    usual: 4
    harmless: true
    examples: [what is the Overtone]
    data:
      - sentences: ["(what is|which is|<tell>) (the|our) [current] (overtone [die]|tone)", "<list> the tones"]
  ask_cloud:
    harmless: true
    examples: [what is the Cloud]
    data:
      - sentences: ["(what is|who is|<tell>|describe) (the|our) cloud", "(what|who) is (hunting|after|searching for|looking for) us"]
  ask_thunder:
    harmless: true
    examples: [what is the Thunder]
    data:
      - sentences: ["(what is|<tell>) (the|our) thunder"]
  ask_cards:
    usual: 5
    harmless: true
    examples: [list the Morales, list the Mysteries, read the cards]
    data:
      - sentences:
          - <list> [all] [(the|our|my)] {cards:card} [back]
          - (what|which|how many) {cards:card} (do we have|are there|have we (got|written))
          - (what (is|was)|read) (the|our|my) [(last|newest|latest)] {card}
          - <list> [(the|our)] ([index] cards|{cards:_} and [(the|our)] {cards:_})
  ask_feats:
    harmless: true
    examples: [how many Feats have we used]
    data:
      - sentences: ["how many [heroic] feats [((have|has) (i|we|{child:_}) used|have been used|are left|do (i|we) have [left])]", "who has used a <feat>"]
  ask_captured:
    harmless: true
    examples: [who has been captured]
    data:
      - sentences: ["who (is|was|has been|got) [still] captured", "is {child:_} still (captured|a prisoner)"]
  ask_odds:
    usual: 4
    harmless: true
    examples: [what are my odds]
    data:
      - sentences: ["what are (<their>|{child:_}'s) (odds|chances) [((if (i|we)|of|for|to) (<stay>|<disperse>)|of (being|getting) (spotted|caught|seen))]", how risky is it]
  ask_prompt:
    harmless: true
    examples: [give me a prompt]
    data:
      - sentences: ["[give (me|us)] (a|another) (prompt|question|idea)", inspire (me|us), raise the tension]
  look_up:
    data:
      # Last in the file, so that "what is the Cloud" reads the game and not the book.
      - sentences: ["(what is|what are|who is) the {topic}"]
      - sentences: ["(how|when) (do we end|does) (the|a) <phase> [end]"]
        slots: {topic: ending}
      - sentences: ["({unknown_child:_}|{child:_}|i) (is|am|will be|(is|am) going to be) (the|our) authority [(tonight|today)]"]
        slots: {topic: authority}
      - sentences: ["when can (i|we) use a <feat>"]
        slots: {topic: feat}
      - sentences: ["(how do (i|we)|what happens (if|when) (i|we)) <stay>"]
        slots: {topic: stay}
      - sentences: ["(how do (i|we)|what happens (if|when) (i|we)) <disperse>"]
        slots: {topic: disperse}
      - sentences: ["what happens (if|when) (i|we) (am|are|get) (spotted|caught|captured)"]
        slots: {topic: capture}

expansion_rules:
  who: (i|we|she|he|{child})
  will: (will|am|is|(choose|chooses|want|wants|try|tries|decide|decides|am going|is going|would like) to)
  stay: >-
    ((stay|stays|staying|remain|remains|keep|keeps|hide|hides) (in|to) the shadows|(stay|stays|staying|remain|remains|keep|keeps) hidden
    |(stay|stays) [(put|still)]|(lie|lies|lay) low)
  disperse: (disperse|disperses|dispersing) [the cloud]
  then_pass: "[and] [then] <pass> [<the_dice>] to {child:next}"
  pass: (pass|passes|give|gives|hand|hands)
  the_dice: (the dice|dice|them|it)
  shows: (shows|is|showed|rolled|came up)
  lands: "[and] [it] [(landed|lands|landing|fell|stopped|went|is)]"
  box: "[the] (box|boxes|square|squares|number|space) [number]"
  boxes: (boxes|squares|spaces|hiding places)
  marker: (marker|markers|token)
  in_place: (in place|there|where it is|alone|as it is|on)
  one_die: "[(a|face)] {number:face} [<lands> {place:box}]"
  named_die: "[the] {tone} [die] [<shows>] <one_die>"
  other_named_die: "[the] {tone:other_tone} [die] [<shows>] [(a|face)] {number:other_face} [<lands> {place:other_box}]"
  two_dice: (<named_die> [and] <other_named_die>|<one_die> [and] [a] {number:other_face} [<lands> {place:other_box}])
  feat: "[heroic] feat"
  feats: "[heroic] feats"
  which_feat: ((<their>|{child}'s) <feat> [[called] {named_feat:feat}]|[{child}'s] {named_feat:feat})
  which_mystery: ((the|that) [(last|newest|latest)] mystery|mystery [number] {number:place})
  count_down: (count down|countdown)
  time: ({number:seconds} (second|seconds)|{number:minutes} (minute|minutes))
  to_throw: to ((roll|throw) [the dice]|decide|choose|act)
  use: (use|uses|using|spend|spends|play|plays|invoke|invokes|perform|performs)
  oneself: (myself|herself|himself|themselves|themself|ourselves|yourself|oneself)
  start: (start|starts|begin|begins|launch|launches|open|play)
  phase: "[hiding] phase"
  new_phase_detail: (with {child} [first]|[(with|and|where)] [(this time|now)] the [new] cloud [this time] [(is|as|being)] {prose:text})
  which_card: ((the|that) [(last|newest|latest)] {card}|{card} [number] {number:place})

lists:
  unknown_child: {wildcard: true, noun: true, last_resort: true}
  child: {names: true}
  tone: {names: true}
  named_feat: {names: true}
  nth:
    values:
      - {in: first, out: 1}
      - {in: second, out: 2}
      - {in: third, out: 3}
      - {in: fourth, out: 4}
      - {in: fifth, out: 5}
  card:
    values:
      - {in: (morale|moral), out: morale}
      - {in: mystery, out: mystery}
  cards:
    values:
      - {in: (morales|morals), out: morale}
      - {in: mysteries, out: mystery}
  # Wider than the Board, so that a wrong box is refused with its reason.
  place:
    values:
      - {in: "((in|on) [<box>]|<box>) one", out: 1}
      - {in: "((in|on) [<box>]|<box>) two", out: 2}
      - {in: "((in|on) [<box>]|<box>) three", out: 3}
      - {in: "((in|on) [<box>]|<box>) four", out: 4}
      - {in: "((in|on) [<box>]|<box>) five", out: 5}
      - {in: "((in|on) [<box>]|<box>) six", out: 6}
      - {in: "((in|on) [<box>]|<box>) seven", out: 7}
      - {in: "((in|on) [<box>]|<box>) eight", out: 8}
      - {in: "((in|on) [<box>]|<box>) nine", out: 9}
      - {in: "((off|outside) [[of] the [hiding] (board|sheet|paper|table)]|on the floor)", out: "off"}
