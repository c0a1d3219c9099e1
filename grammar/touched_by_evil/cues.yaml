# Free wordings in Touched by Evil. docs/grammars.md describes cues, hints and related words.
language: en
intents:
  end_moment:
    cues:
      - <finish> & <this_moment>
      - <this_moment> & <is_over>
      - (that's|that was|that will be) (it|all|enough|everything) & ((for|from) (me|us|her|him)|<this_moment>|(i|we) (have [got]|wanted))
      - that [about] (does it|will do [it]|covers it|wraps it up|about does it) & (for (me|us)|<this_moment>)
      - (i'm|we're|that's me|that's us|i have|we have) [(all|about|pretty much)] (done|finished|through|wrapped up)
      - (cut|end|leave|stop|finish|wrap|close) [(it|things|her|him|this|<this_moment>)] [(up|off)] [right] (there|here|on that)
      - (place|point|spot|time|note|where) (to|we) (cut|end|stop|leave|finish|wrap) [(it|things)] [(on|up)]
      - (fade (out|to black)|and (cut|scene)|cut away|curtain|that's a wrap|wrap (it|this|that|things|this one) up)
      - (next|following) (player|person|moment|scene|turn)
      - (pass|hand|move) [(it|things|play|<this_moment>|the (spotlight|baton|torch))] (on|over|along) & (next|someone else|somebody else)
      - (pass|hand) (it|play|the (spotlight|baton|torch)) (on|over|along)
      - (someone|somebody) else (can (go|have a (go|turn)|take over)|is (turn|go))
      - (roll|throw|rolling) [for] [the] menace
      - (menace roll|(see|find out) (what|if|whether) the menace (does|moves))
      - (call (that|it|this) a|that's [(pretty much|about|basically)] (a|the|my|our)) (moment|scene|wrap|turn|go)
      - nothing (more|else|further|left) (to (add|say|do)|from me)
      - (pass|hand|move) the (turn|moment) (on|along|over)
      - (yield|give up|cede) the (floor|spotlight)
      - that's (my|our) lot
      - (stopping|finishing|end|cutting) (point|place)
      - on that note & (<finish>|leave)
      - (all done|finish up|let's wrap|put <this_moment> to bed)
      - (said|done) all (there is|(i|we) (can|want|wanted|need)) to (say|do)
      - (menace time|time for the menace)
      - that will (be all|do it)
      - (close|finish|round|wind) (it|this|things) (out|off|up|down)
      - (hand|pass) (over|off|on)
      - (turn|go) (over|done)
      - where (i|we) (want|would like|will) [to] (cut|end|stop|leave|finish) it
      - (end|finish|close|wrap up) this one
      - next (player|person)'s (turn|go|moment)
      - (haven't|don't) (got|have) (any|anything) (more|else) [to (say|add|do)]
      - let (someone|somebody) else (go|play|have a (go|turn))
      - <this_moment> & (long enough|put a pin in)
      - give the menace (a|its) roll
    hints:
      - (move on|moving on|cut|done|finished|scene|wrap|hand over|pass it on|over to you|that's (it|all|me)|that will do|next one)
      - next
      - (move along|end it|stop (it|here|there)|leave it|no more|enough|call it|your (turn|go))
      - the end
      - (moving (right|swiftly) (along|on)|(someone|somebody) else)
    related:
      - <this_moment>
      - <finish>
      - <menace_die>
      - (move on|moving on|move along|[(hand|pass)] over [to]|pass it on|on to|onto|next [one]|up|off|out|enough|natural|die|dice|bring|draw|done|finished|over)
      - (who's (next|up)|leave|let [the]|have a go)
      - (pass [to]|out of ideas|anything else|don't have anything [(else|more)]|happy with)
      - (move to|(do|roll) the menace)
      - (this one|on this one|gone on)
  turn_key:
    cues:
      - <key> & (turned|turns|turning|turn|met|meets|fulfilled|fulfil|fulfill|fulfils|satisfied|satisfies|achieved|completed|complete|triggered|unlocked|done|hit|reached|earned)
      - <onward> & <next_chapter>
      - <next_chapter>
      - (advance|move|step|go|moving|progress|proceed|continue|head|press|take|push) & (along|on|down|up|forward|further|deeper|next step) & [the] path
      - (advance|forward|up|ahead|onward|on) [by] (a|one|the) (chapter|station)
      - (advance|progress|bump [up]|change|increase) [the] (chapter|path)
      - (<finish>|tick off|(we're|i'm) (done|finished|through) with) [(up|off|out)] ((the|this|that) chapter|chapter {number:_})
      - "[(the|this|that)] chapter <is_over>"
      - chapter (complete|completed|closed|cleared)
      - (that|this|there) (is|was|counts as) <key>
      - (did|got|made|managed|nailed|cracked) <key>
      - (has to|must) be <key>
      - <onward> & (next|following|new) (part|step|stage|stop|leg|space|card) (of|on|along) the path
      - (move|advance|push) (the|our) (token|marker|pawn) & (forward|on|along|up|ahead)
      - (met|fulfilled|satisfied|achieved|reached) & (requirement|condition|goal|objective) & chapter
    hints:
      - <onward> & (chapter|station|path)
      - <key>
      - (advance|onward|onwards)
      - turn it
      - (time for|on to|onto|ready for|start|begin) chapter {number:_}
    related:
      - <onward>
      - <station_die>
      - (mark|count|counts|consider|declare|condition|unanimous|consensus|vote|voted|(this|the|that) chapter|chapter|path|story|token|dusted|along|further|deeper|step|one step|up|clicked)
      - (earned|deserve|asked|asks|what|one chapter)
      - (marker|pawn|one (station|space|chapter))
      - (enough|bump|over|flip over|(this|the|that) moment|requirement)
      - (all in favor|show of hands|on)
      - (done enough|turn over|sorted|crack on|shift|nodding)
  turn_epilogue_key:
    data:
      - cues: [direct action, (confront|attack|fight|face|take on|go after|strike at|destroy) the evil]
        slots: {key: direct_action}
      - cues:
          - (flee|fleeing|run [away]|running [away]|escape|get away) from the evil
          - (we|i) [(are|am)] [(going to|choose to|decide to)] (flee|fleeing)
        slots: {key: flee}
    related: [(taking|choose|choosing|chosen|pick|against (it|the evil)|head on|directly|face to face|final|finally)]
  no_easy_way_out:
    cues: ["no easy way out [for {touched:name}]"]
    related: [(trigger|triggers|triggered|hit|hits|reached|mark|apply|applies|invoke|suffers|case|situation|rule|means)]
  roll:
    cues:
      - (roll|rolling) [for {touched:name}]
      - (throw|chuck|toss|cast|shake) (the|some|my|those) (dice|die|bones)
      - "[(a|an)] (action|human|skill) (roll|check|test)"
      - human (die|dice)
      - let the dice (decide|speak)
      - (basic|plain|normal|simple|standard|ordinary) (action|die|check|test)
      - (do|make) a (check|test)
      - "{trained:profession} & (die|dice)"
      - "{touched:name} (rolls|will roll|wants to roll|is rolling|is going to roll|needs to roll|should roll)"
    hints:
      - (try my luck|test (it|that|my luck)|dice|take action|see if (i|she|he|it) (can|succeed|succeeds|works|manage|manages))
      - (use|using|add|apply|count|with|applies|counts) & {trained:profession}
      - (just|only|straight|plain) human
    related:
      - <no_extras>
      - "{trained:profession}"
      - "{for_love:loved_one}"
      - "{at_risk:peril}"
      - "(with [the] help (from|of)|helped by) {others:helpers}"
      - "{others:helpers} (helps|is helping)"
      - (plain|normal|basic|simple|straight|ordinary|standard|regular|flat|bare|usual|vanilla|unmodified|bog standard|straightforward|old)
      - (see what happens|see how it goes)
      - (human|only|alone|(one|a single|single|the) (die|dice)|dice|die|action|attempt|check|test|this one|that one|throw|out|find out)
      - (see|find out) (if|whether|how) (i|we|she|he|it|that|this) [(can|do|does|goes|works|succeed|succeeds|manage|manages|make it|makes it|(pull|pulls) it off)]
      - (use|using|add|adding|include|including|count|counting|counts|apply|applies|plus|extra|bonus|too|both|in|relevant|comes into (it|play)|helps|involved|throw in|skills|covers)
      - (good at|know what (i'm|she's|he's) doing|should)
      - (normally|as (usual|normal)|don't forget|remember)
      - (chance it|risk it|give it a (go|shot|try|whirl)|here goes [nothing]|have a go)
      - ((my|her|his) character|in play|extra die)
  take_unease:
    cues:
      - (take|spend|pay|use|accept|eat|suffer|burn|trade) & unease & (win|succeed|success|pass|make it (work|happen)|pull it off)
      - (buy|pay for) (the|a|my) (win|success|victory)
      - (pay the (price|cost)|push through)
    related: [(one|a point of|worth it|hit|instead|rather)]
  accept_failure:
    cues:
      - (accept|take|live with|keep|stick with|settle for) (the|my|that) (failure|fail|loss)
      - (rather|happy to|let (it|her|him|me)) fail
    related: [(no|not worth it|stand|stands)]
  raise_unease:
    data:
      - cues:
          - <more> & <whose_unease>
          - (an|a (point|tick|notch|level|bit) of|another [point of]|an extra|more|[plus] {number:amount} [(more|extra)] [(point|points) of]) unease [(for|to|on) {touched:name}]
          - (give|giving|hand|earns|costs|gives) (me|her|him|{touched:name}) [(an|one|another|some)] [(more|extra)] [[a] point of] unease
          - "{touched:name} (gets|gains|takes|earns|deserves|should (get|take|have)) [(an|one|another|some)] [(more|extra)] [[a] point of] unease"
          - (that's|that is worth|that counts as|that means|this is|true|real|genuine) unease
          - (i|she|he|my character|{touched:name}) [(is|am)] [(starting|beginning) to] (doubt|doubts|doubting|question|questions|questioning) <their> [own] (sanity|mind|senses)
          - one more & <whose_unease>
          - (deserve|deserves|earned|earns|worth|calls for|warrants) & <whose_unease>
          - (put|stick|pop|chalk) (one|a point|another) (on|onto|to) <whose_unease>
          - "{number:amount} (to|on|onto) <whose_unease>"
        hints: [unease, ((more|very|really) uneasy|losing (my|her|his) (mind|grip|sanity)|going (mad|crazy|insane))]
        slots: {amount: 1}
    related:
      - <more>
      - (down as|note down|mark down|write down|move)
      - (by|plus|add|up [by]) {number:amount} [(point|points|notch|notches|level|step)]
      - "{number:amount} (more|extra|points|point|notch|notches)"
      - (notch|tick|tick off|mark off|level|step|track|rating|score|meter|counter|box|sheet|character|worth|deserves|earned|calls for|counts|stick|chalk|pop|log|note|record|down for)
      - (shaken|rattled|spooked|terrified|scared|freaked out|freaking out|overwhelmed|disturbed|unsettled|horrified|panicking|losing (it|(my|her|his) (mind|grip)))
      - (a point [of]|some|bit|went|gone|goes|just went)
  force_neurosis:
    cues: ["(force|trigger|invoke|activate|set off|bring in|kick in|kicks in|act out|play out) & [<whose>] <neurosis>"]
  skip_turn:
    cues: [(skip|pass on|miss|sit out) (me|(my|this) (turn|go|moment|one|round)), sit (this|this one) out]
    related: [(this (time|round)|around|round)]

  ask_menace:
    cues:
      - <asking> & menace
      - (<how_near>|position|location|distance|whereabouts|track) & menace
      - (<how_near>|when|soon|how long|due|coming [up]|about to) & dark moment
      - how much & (before|until|till) [(a|the|the next|our next)] dark moment
      - (sign|news|word|sight) (of|on|from|about) the menace
    hints:
      - menace
      - <asking> & (behind us|catching up|catch us|gaining on us|on our (heels|tail))
      - how many (steps|spaces) (behind|away|back)
    related:
      - <asking>
      - <at_present>
      - <how_near>
      - (steps|spaces|moves|moved|moving|crept|come|gotten|reached|reaches|reach|catch|catches|caught|catching|gets|hits|up [with]|before|until|till|from|between|next|left|lead|gap|room)
      - (die|dice|token|marker|face|number|showing|sitting|standing|lurking|looking|map|path|track|board|situation|danger|trouble|safe|worried|another|only|dark moment|news|latest|with)
      - ({number:_} (step|steps|space|spaces)|breathing (room|space))
      - (or {number:_}|{number:_} or {number:_})
      - creeping
  ask_chapter:
    cues:
      - <asking> & (chapter|chapters)
      - (current chapter|chapter number|number of (the|this) chapter)
      - (where|how (far|deep|much)) & (path|map|(through|into|along|in|of) the (story|game))
      - how far (along|in|through) (are we|we are)
      - (whereabouts|progress|position|what (part|point|step)) & (path|map)
      - how far have we (come|got|gotten|gone)
      - (are we (in|at|on|up to)|is (this|it)|have we reached) the epilogue
      - where & (token|marker|pawn)
      - what (stage|part|point) (of|in) the (story|game)
    hints: [chapter, <asking> & (path|map|act|part of the story|stage)]
    related:
      - <asking>
      - <at_present>
      - ([chapter] {number:_}|first|second|third|fourth|fifth|last|final|number|reached|far|deep|along|through|into|story|game|path|map|progress|playing|position|wise|left|done|gotten)
      - (part|stage|step|bit)
  ask_station:
    cues: [<asking> & (station|theme), current (station|theme)]
    hints: [(station|theme)]
    related: [<asking>, <at_present>, (chapter|card|called|name|reached|standing)]
  ask_key:
    cues:
      - (what|which is|how|tell (me|us)|remind (me|us)|read|forgot|forgotten|forget|(can't|don't) (remember|recall)) & <key>
      - (what|how) & (end|ends|finish|complete|get out of|get past|leave|clear) (this|the) chapter
      - (what|how) & (need|needs|have to|has to|must|take|takes|do (we|i)|can (we|i)) & (<next_chapter>|advance|move on|progress)
      - what & (goal|aim|objective|aiming for|working toward)
      - which key
      - (has|is) <key> [been] (turned|met)
      - (have|did) (we|i) (turn|turned) <key>
    related:
      - <asking>
      - <at_present>
      - <onward>
      - (chapter|turn|turns|turned|turning|happen|has to|condition|requirement|order|unlock|before|reach|looking for)
  ask_separation:
    cues:
      - <asking> & <separation>
      - (number|level|amount|count|current) & <separation>
      - how (removed|distant|indirect|indirectly|direct|directly|remote|vague|second hand|far removed|separated)
      - (how (far|close|near)|how much distance|what distance) & (keep|kept|stay|allowed|describe|must|have to|has to|need to|supposed to|can|should) & (evil|shadow|shadows|horror)
      - (is|are) [the] <separation>
      - (can|may|do|does|must) & (second hand|secondhand|first hand|firsthand|third hand)
      - (required|needed|right|current) distance
      - what remove
      - (do|does) (the|we need|it need|i need) <separation>
      - (evil|shadow|shadows|horror) & (directly|distant|indirect|removed|second hand|first hand) & (can|may|do|does|must|need|have to|should)
    hints:
      - <separation>
      - (second hand|secondhand|first hand|firsthand|third hand|hearsay|at a remove)
      - <asking> & distance
    related:
      - <asking>
      - <at_present>
      - ({number:_}|zero|none|no|chapter|evil|shadow|shadows|horror|details|left|required|require|requires|apply|applies|keep|kept|stay|maintain|use|using|working|playing|rule|level|number|down to|dropped|between|away|second hand|describe|descriptions)
      - (show|directly|direct|distance|from)
      - (seen|see|shown|witness)
      - (enough|keep our distance)
  ask_shadows:
    cues:
      - <asking> & <shadows>
      - (name|recite|rattle off|reel off|call out|reading|listing|let's have|(can|could) (i|we) (have|get)|so far|again|one more time) & <shadows>
      - (what|which) & (details|creepy things|omens) & (so far|have we|we have)
      - (any|need|want|(get|have) a list of [all]) [(the|our)] <shadows>
    hints: [<shadows>]
    related:
      - <asking>
      - <at_present>
      - <so_far>
      - <again>
      - (established|collected|gathered|added|noted|written|recorded|logged|listed|introduced|made|created|found|seen|used|come up|came up|appeared|in play|old|previous|earlier|available|reuse|choose from|names|first|only)
      - (collection|in our|speak|them)
  ask_newest_shadow:
    cues: [<asking> & (last|latest|newest|most recent|previous) shadow]
    related: [<asking>, (added|noted|wrote|down|called)]
  ask_whose_turn:
    cues:
      - (whose|who's) (turn|go|moment|scene|move|shot)
      - who & (active|up|playing (now|this)|framing|frames|going|goes|narrating|narrates|leading|running|in charge|on now|on deck|spotlight|hot seat|floor|current player|waiting (on|for)|turn|go|at bat)
      - (which (player|person|of us|one of us)|<asking> (active|current) player)
      - <asking> & (active|current) player
      - (is (it|this)|it is) [still] (my|your|her|his|{player:_}'s) (turn|go|moment|scene) & (or|right|isn't it|still|yet)
      - is (it|this) [still] (me|(my|your|her|his|{player:_}'s) (turn|go|moment|scene))
      - (am i|is {player:_}) (up|on|active|the active player)
      - who is (on|it|now)
      - who & (supposed|meant) to [be] (playing|play)
      - whose (up|on|going|playing)
      - who & (this|the|the current) (moment|scene)
      - is it {player:_} (now|or)
      - who are we (on|with|up to)
      - who & (control|controls|controlling|the one (playing|going))
      - is it (you|me|{player:_}) or (you|me|{player:_})
      - are we [still] on {player:_}['s] [(turn|go|moment)]
      - who & (driving seat|driver's seat|the wheel|the helm|the reins|the mic)
    hints:
      - <asking> & (turn|go|player)
      - who is it
      - is it {player:_}
      - (who|whose) & (now|playing|go)
    related:
      - <asking>
      - <at_present>
      - ({player:_}|mine|me|turn|moment|scene|this one|player|person|taking|takes|playing|play|holding|speaking|up|active|round)
      - ({touched:_}|doing|playing)
  ask_next_turn:
    cues: ["(who|whose|which (player|of us)) & (next|after (me|this|that|{player:_}))"]
    related: [<asking>, (turn|go|goes|up|comes|plays|player|in line|one)]
  ask_players:
    cues: [<asking> & (players|(turn|seating|playing) order|order of play)]
    related: [(names|table|game|order|playing)]
  ask_sheet:
    cues: ["<asking> & [<whose>] [character] (sheet|stats)"]
    related: [<asking>, <so_far>, (character|everything|look)]
  ask_unease:
    cues: [<asking> & <whose_unease>, "how (uneasy|shaken|rattled) [(am i|is (she|he|{touched:name}))]", current unease]
    related:
      - <asking>
      - <at_present>
      - ((does|has|is) {touched:name}|for {touched:name}|(at|on|still|to) {number:_} [or {number:_}]|points|level|rating|score|total|track|high|bad|sitting|looking|character|carrying|racked up|built up|left)
  ask_neurosis:
    cues: ["<asking> & [<whose>] [current] <neurosis>"]
    related: [<asking>, <at_present>, "((does|has|is) {touched:name}|line|card|says|suffer|suffering|drew|draw)"]
  ask_profession:
    cues:
      - (what|remind (me|us)|tell (me|us)|forgot|forgotten) & <whose> (job|profession|occupation)
      - what & [{touched:name}] (do|does) for (a living|work)
    related: [<asking>]
  ask_loved_ones:
    cues:
      - <asking> & [<whose>] loved ones
      - <asking> & (scars|scarred)
      - who & (i|she|he|{touched:name}) (care about|cares about|love|loves)
    hints: [loved ones]
    related: [<asking>, <at_present>, (called|named|names|name|holding up|coping|faring|three|anyone|anybody)]
  ask_odds:
    cues: [(odds|chances|how likely|probability|what chance|likelihood)]
    related:
      - <asking>
      - "{trained:profession}"
      - "{for_love:loved_one}"
      - (roll|succeed|succeeding|success|win|winning|if|use|using|stand)
  ask_prompt:
    cues: [(prompt|inspiration|an idea|(some|any|out of) ideas|suggestion|drawing a blank|mind has gone blank)]
    related: [<asking>, (scene|moment|frame|start|stuck|for me|use)]

expansion_rules:
  finish: >-
    (end|ends|ending|ended|finish|finishes|finishing|close|closes|closing|wrap|wraps|wrapping|conclude|concludes|cut|cutting|stop
    |wind (up|down)|round off|tie (up|off)|to (a|an) (close|end)|(done|finished|through) with|call time on|complete)
  this_moment: >-
    ((the|this|that|my|our|her|his) [(current|dark|little)] (moment|scene|turn)|(my|her|his) (go|bit|part)|moment|scene)
  is_over: >-
    ((is|was|has|feels|seems) [(all|about|pretty much)] (over|done|finished|ended|complete|up|played out|wrapped [up]|through|run its course|at an end)
    |over|done|finished|played out)
  key: "[(the|this|that|our)] [(chapter|chapter's)] (key|keys)"
  next_chapter: "[(the|a)] (next|new|following|fresh|another) (chapter|station)"
  onward: >-
    (advance|advancing|move|moves|moving|go|going|proceed|progress|continue|head|press on|push on|onward|onwards|forward|on to|onto
    |start|begin|open|enter|unlock|unlocks|bring on|take us|takes us|ready for|time for|reveal|flip|kick off|step|get to)
  more: >-
    (raise|raises|raising|increase|increases|increasing|add|adding|mark|bump|boost|crank|ratchet|nudge|notch|tick|increment|up|higher|push|knock
    |rise|rises|rising|climbs|heighten|step up|grows|gain|gains|gaining|worse|more|another|extra)
  whose_unease: "[<whose>] unease [(for|to|on) {touched:name}]"
  how_near: >-
    (how (close|far|near|many (steps|spaces))|close|closer|near|nearer|nearby|far|away|behind|back|off|ahead of|gaining|closing in
    |catching up|caught up|on our (heels|tail)|breathing down our (neck|necks))
  separation: ((degree|degrees) [of (separation|distance|remove)]|separation|removes)
  shadows: (shadows|shadow list|list of shadows|(every|each) shadow)
  job: (profession|job|occupation|career|trade|training|expertise|line of work|day job|vocation|specialty|speciality)
  no_extras: >-
    ((no|without|not|nothing to do with|not using|don't (use|add|count|include)|leave out|skip|can't use) [(<their>|a|any)]
    (<job>|professional|loved (one|ones)|bonus|bonuses|extra|extras|modifiers|help|frills) [(die|dice)] [(or|nor) [(<their>|a|any)] (<job>|loved (one|ones))]
    |[<their>] <job> (doesn't|won't|isn't|is no|wouldn't) [really] (help|apply|count|matter|relevant|use|come into it)
    |nothing (special|extra|fancy|added|else|applies))

lists:
  trained:
    values:
      - in: >-
          (profession|professional [(skills|skill|background|expertise|experience|training|knowledge)]|professionally|<their> [(medical|professional|{trade:_})] <job>|<job> (die|dice|roll|bonus|applies|counts|helps)
          |for a living|what (i do|she does|he does) for (work|a living)|{trade:_} (thing|stuff|job|work)|(i'm|she's|he's|as|being) (a|an) [(trained|qualified)] ({trade:_}|expert|pro)|(trained|qualified) (for|in) (this|that|it)
          |(at|for|from) work|work (thing|skill)|work related|job related|<their> (field|wheelhouse|area|department)|(with|plus|and|using) (<job>|work))
        out: true
  for_love:
    values:
      - {in: "(loved (one|ones)|someone (i|she|he) (love|loves)|(to (save|protect|help|rescue)|for) {loved:_})", out: true}
  at_risk:
    values:
      - {in: "((life|neck) [is] (at stake|on the line|at risk|in danger)|life (or|and) death|(risk|risking) <their> (life|neck)|could (die|kill (me|her|him))|mortal (danger|peril))", out: true}
