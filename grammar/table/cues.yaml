# Free wordings of what players say in every game. docs/grammars.md describes cues, hints and related words.
language: en
intents:
  undo:
    cues:
      - (undo|revert|rewind|unwind|backtrack|backspace|control z)
      - (take|put|change|set|roll|wind|turn|switch|walk) (that|it|this|things|everything|that one|<last_thing>) back
      - (reverse|retract|scrap|scratch|strike|scrub|withdraw|nix|disregard|ignore) (that|<last_thing>)
      - (reverse|retract) it
      - (cancel|delete|remove|forget|ditch|get rid of|take back|wipe) <last_thing>
      - (go|step|back|roll|jump|take us) (back|up) (a|one|a single) (step|move|command|action|notch)
      - (go|step) back one
      - (didn't|never) (mean|intend|ask for) [(to|that|it|for that)] [(do|say|happen|end|turn|roll|add|raise)]
      - didn't want (that|you to do that|to do that)
      - (not|wasn't) what (i|we) (said|meant|wanted|asked [for]|intended|was after|had in mind)
      - you (misheard|misunderstood|(heard|got) [(me|us|that|it)] wrong|did the wrong thing|picked that up wrong)
      - (that|it) (was|is) (a mistake|an accident|an error|wrong|by mistake|by accident|unintentional|a slip)
      - (that|it) (shouldn't have|wasn't (meant|supposed) to) (happen|happened|count)
      - (you|i|we) shouldn't have (done|said) that
      - pretend & (never|didn't) (happen|happened|say|said|do)
      - (the way|how|as|like|to what|to where) (it|things|we) (was|were) & (back|restore|return|reset)
      - (i|we) (never said|didn't say) that
      - (that's|that was) (not right|wrong)
      - wrong (thing|command|one|button|move)
      - (not|wasn't) what (i|we) (was|were) (asking [for]|going for|trying to (do|say))
      - you have got (that|it|me) wrong
      - (wasn't|not) [meant] for you
      - (bring|get|go) [(it|things|us)] back to (how|what|where|before)
      - (don't|not) count (that|it)
      - (that|it) (doesn't|shouldn't) count
      - (i|we|you) made (a mistake|an error)
      - (that|it) isn't what (i|we) (said|meant|wanted|asked [for])
      - (you|that|it) (weren't|wasn't) (supposed|meant) to (do that|happen)
      - (that|it) wasn't (a command|intended|deliberate|on purpose)
    hints:
      - (mistake|my bad|wrong|by accident|accidentally|misspoke|oops|whoops|messed up|screwed up|error|do over|mulligan)
      - (go back|back up|reverse|take back|restore|wasn't talking to you|(didn't|never) say that)
      - (changed my mind|take (that|it) (off|away|out)|that's not it|shouldn't have|didn't want)
    related:
      - <last_thing>
      - (my (mistake|bad|fault)|mistake|accident|by accident|accidentally|wrong [(one|thing|command)]|misspoke|argh|damn|oh no|no no|no)
      - (at all|back|before|one step|a step|(how|as|the way) (it was|they were) [before]|did|done|happened|hit|press)
      - not you
      - (changed (my|our) (mind|minds)|that's not it)
  redo:
    cues: [redo, undo (the|my|that) undo, (didn't (mean|want) to|shouldn't have) (undo|undone)]
    related: [<last_thing>, (undid|undone|back|after all|what)]
  repeat:
    cues:
      - (repeat|repeating|reread|replay|reiterate|pardon)
      - (say|saying|read|hear|play|tell (me|us)|give (me|us)|go over|go through|run through|have) (that|it|<last_said>) & <again>
      - run (that|it) (by|past) (me|us)
      - (didn't|couldn't|can't|never) [quite] (catch|hear|get|follow|make out|understand) [(any|all|a word|the (end|start|rest|beginning)) of] (that|it|you|a word|a thing|<last_said>)
      - (missed|lost) [(all|most|half|some|part|the (end|start|rest|beginning)) of] (that|it|<last_said>)
      - ((wasn't|weren't) (listening|paying attention)|miles away|zoned out)
      - (what (did|were) you (say|saying)|what was (that|<last_said>)|you said what|say what|you what|come again|say again)
      - (one more time|once more|once again)
      - what was (it|that) you said
      - (didn't|couldn't) [quite] (catch|hear|follow)
      - (get|have) that again
    hints:
      - again
      - (didn't|couldn't) [quite] (catch|hear)
      - (zoned out|miles away|drowned out|distracted|talking over)
      - (lost you|didn't (understand|get)|missed|you said|say that)
    related:
      - <again>
      - <last_said>
      - (beg|what|talking over [you]|talking|noise|noisy|loud|coughing|chewing|laughing|zoned out|miles away|distracted|missed|slowly|back|no|huh)
  where_are_we:
    cues:
      - where (do|did) (things|we) (stand|get to|get up to|leave off)
      - (where|how) (things|we) (are|stand|were|got to)
      - where (are|were|have) (we|things) [(got to|up to|at)]
      - (status (report|update|check)|state of (play|the game|things|affairs)|the situation|sitrep|(lay|lie) of the land|overview|bearings|big picture)
      - what is (going on|happening)
    hints: ["(i'm|we're) [(a bit|totally|completely)] lost", (status|state|update|up to speed)]
    related: [<asking>, <at_present>, (in the game|game|overall|general|everything|lost|up to speed|bring|fill (me|us) in)]
  what_can_i_say:
    cues:
      - <asking> & (commands|options|choices|possibilities)
      - (i'm|we're) [(a bit|totally|completely)] (stuck|confused|stumped)
      - what & (i|we) & (say|ask [you]|tell you) & (can|could|should|supposed|meant|allowed|able)
      - what ((i|we) (can|should)|to|(am i|are we) (supposed|meant) to|(should|can|do) (i|we)) (do|say)
      - what & (you (can|know how to) do|(do|can) you (understand|do))
      - (need|some|little|bit of) help
      - help (me|us) out
      - what should (i|we) be doing
    hints: [(help|commands|options|instructions|menu), how do (i|we) (use|talk to|work) (you|this)]
    related: [<asking>, (sort|kind|sorts|kinds|next|available|understand|else|with|some)]
  recap:
    cues:
      - (recap|summary|summarize|synopsis|story so far|previously on|sum (up|it up|things up))
      - (catch (me|us|everyone) up|fill (me|us|everyone) in|(bring|get) (me|us|everyone) up to (speed|date))
      - what & (happened|gone on|went on|we did|did we do|we have done|have we done) & (last (time|week|session|night|game)|so far|up (to|until|till) now|before|previously|until now)
    hints: [<asking> & (story|plot|happened|last (time|week|session))]
    related: [<asking>, (story|plot|events|so far|happened|last (time|week|session)|brief|short|up)]
  last_roll:
    cues:
      - <asking> & (last|previous) (roll|dice|throw|result)
      - what & (did (i|we|you) (roll|throw)|(i|we|you) rolled|dice (show|say|were|come up))
    related: [(result|numbers|on|get|came up)]
  tutorial:
    cues:
      - (tutorial|(show|teach) (me|us) the ropes)
      - how (do (we|you|i)|does one|to) play
      - how (does (this|the) game work|(this|the) game works)
      - (never|haven't) played
      - (teach|explain|walk (me|us) through|talk (me|us) through|go over|learn) & (the rules|the basics|(the|this) game)
    hints: ["(we're|i'm) [all] (new|beginners)"]
    related: [<asking>, (before|first time|new|game|rules|teach|explain)]
  stop_talking:
    cues: [stop (talking|speaking|reading), (shut up|be quiet|pipe down|shush|hush|zip it|heard enough)]
    related: [(enough|a (second|minute|moment)|stop|get it|got it)]
  pause:
    cues:
      - (pause|time out|timeout|intermission|on hold)
      - (take|have|need|time for|grab|want|could use|do with|call) & [<respite>] (break|breather)
      - (take five|take ten|hold (everything|the game)|(freeze|suspend) (the game|play|everything|things))
    hints: [(break|be right back|back in (a (minute|bit|sec)|five))]
    related: ["(<respite>|game|play|[for] a (bit|while|minute|moment|second|sec)|[for] (a few|{number:_}) minutes|hit|press)"]
  resume:
    cues:
      - (resume|unpause|back to (the game|it|playing|business)|break is over)
      - (we're|everyone is|everybody is) [all] back
      - (carry on|continue|pick up|keep) & (game|playing|where we left off)
    hints: [(carry on|continue)]
    related: [(carry on|continue|game|playing|start|from (the|our) break)]
  stop_for_tonight:
    cues:
      - (stop|finish|finished|done|enough|that's (it|all|us|me)|that will do|wrap [(it|things)] up|wrap|pack [it] (in|up)|end|leave it|knock off|quit|call it [quits]) & <tonight>
      - (stop|finish|wrap up|pack up) & (it's|getting) late
      - call it (a night|a day|an evening|quits)
      - (end|finish|close|wrap up|stop|wind up) [of] (the|this|our|tonight's) (session|evening)
      - (carry on|continue|pick (this|it) up|resume|finish (this|it)) & (next (week|time|session)|another (day|time|night)|tomorrow)
    hints: [(bedtime|time for bed|getting late|go home|see you next (week|time)|good night)]
    related: ["(getting late|late|tired|bed|save [(it|the game)]|stop|finish|leave it|playing|game|<tonight>)"]
  x_card:
    cues: [(x|ex) (card|carding), (invoke|invoking|call|calling) rule zero]
    related: ["(use|using|play|playing|tap|tapping|pull|uncomfortable|not comfortable [with]|too (much|far)|not okay [with])"]
  go_to_sleep:
    cues: [(go|going|off) to sleep, stop listening, (don't|no need to) listen, "(ignore|leave) us [alone]"]
    related: ["([for] a (bit|while|minute)|chat|talk)"]
  wake_up:
    cues: [(wake up|rise and shine|(start|resume) listening|listen again)]
  list_notes:
    cues: [<asking> & (notes|(noted|written) down)]
    related: [<so_far>]
  list_phrases:
    cues: [<asking> & (taught|teach) you, <asking> & (aliases|nicknames|(my|our|taught) phrases)]
    related: [(words|phrases)]
  roll_dice:
    data:
      - cues: ["{number:count} d {number:sides}"]
      - cues: ["a d {number:sides}"]
        slots: {count: 1}
    related:
      - (roll|rolling|throw|chuck|toss|dice|die|modifier|bonus|result|total|on top)
      - (plus|add|adding|add on) {number:plus}
      - (minus|subtract|subtracting|take (off|away)|less) {number:minus}
  set_speed:
    data:
      - cues: ["(slow [it] down|more slowly|slower|too (fast|quick|quickly)|not so fast)"]
        slots: {change: -1}
      - cues: ["(speed [it] up|faster|quicker|too (slow|slowly)|pick up the pace)"]
        slots: {change: 1}
    related: [<speech>]
  set_volume:
    data:
      - cues:
          - (louder|speak up|too (quiet|soft|quietly)|(turn|crank) (it|yourself|the (volume|sound)) up|(raise|increase) (the volume|your voice)|(barely|hardly) hear)
        slots: {change: 1}
      - cues:
          - (quieter|softer|too (loud|loudly)|not so loud|(turn|keep) (it|yourself|your voice|the (volume|sound)) down|(lower|reduce) (the volume|your voice))
        slots: {change: -1}
    related: [<speech>]

expansion_rules:
  # Any way of wanting to know.
  asking: >-
    (what|which|where|who|whose|how [(many|much)]|tell (me|us)|remind (me|us|everyone|the table)|reminder|(refresh|jog) (my|our) (memory|memories)
    |let (me|us) know|what about|reminding|(telling|reminding|reading) (me|us)|(running|going) (over|through)
    |check [on]|update|status|report|read [(me|us)] [(out|back|off|through)]|list|show (me|us)|hear|know|say|give (me|us)
    |(forget|forgot|forgotten)|lost (track|count)|(can't|don't) (remember|recall|know)|(not sure|no idea|no clue|unsure)
    |(wondering|wonder|curious)|(rundown|run down|recap|review|refresher)|(go|run|take|talk|walk) [(me|us)] [back] (over|through)
    |(is|are|am|has|have|do|does|did|was|were) (i|we|it|there|this|that)|(is|are|has|does|did) (the|my|our|she|he|her|his))
  at_present: >-
    (at (the|this) (moment|minute|point|stage)|right now|at present|current|presently|these days|by now|so far|this time|yet
    |happening|going on|deal|story|at|up to|on|where|what|how|which|who|anymore|these|exactly|remember|recall)
  so_far: (so far|(up to|until|till) now|to date|already|existing|current|all|every|whole|full|aloud|out loud|out|back|over|through|down|up)
  again: (again|once more|once again|one more time|a second time|another time|back)
  last_thing: >-
    ((the|that|my|your|our) (last|previous|latest) [(step|thing|command|move|one|action|change|bit|entry)] [(you|i|we) (did|said)]
    |what (you|i|we) (did|said|have done))
  last_said: ((the|that|your) (last|previous) (bit|part|thing|line|sentence|answer|reply|one) [you said]|what you (said|were saying))
  respite: (quick|short|little|tea|coffee|loo|toilet|bathroom|comfort|snack|smoke|pizza|bio|{number:_} minute)
  tonight: ((for|with) (tonight|today|the (night|evening|day)|one (night|evening|day)|this (week|evening|session))|(until|till) next (week|time))
  speech: (speak|speaking|talk|talking|read|reading|voice|volume|touch|tad|way|far|much|lot)
