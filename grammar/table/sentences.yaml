# What players say in every game. docs/grammars.md describes the format.
language: en
intents:
  "yes":
    examples: ["yes"]
    data:
      - sentences:
          - <yes> [<yes>] [(do it|go ahead|go on|i do|we do|we are|i will|we will|i did)]
          - (do it|go ahead|go on then|go for it|that's right|correct|confirm|confirmed|of course|absolutely|definitely|agreed)
      - sentences: ["[yes] (end|turn|add|take|erase|do) it [anyway]", uh huh]
        requires_context: {question: yes_no}
  "no":
    examples: ["no"]
    data:
      - sentences:
          - (no|nope|nah) [no] [(thanks|thank you|don't|do not|not yet|not now|leave it|keep it)]
          - (not yet|not now|no way|negative|leave it|i'd rather not)
  skip:
    examples: [skip]
    data:
      # A prompt is no question, but may be passed over too.
      - sentences: [skip]
      - sentences: [<skip>]
        requires_context: {question: [text, name, players, topics, player]}
      - sentences: ["[exclude] (none|nothing|no topics|nothing at all) [(we're fine|all good)]", "(anything goes|we're fine|all good)"]
        requires_context: {question: topics}
      - sentences: ["(anyone|anybody|whoever|you choose|you pick)"]
        requires_context: {question: player}
  # `proper` marks an answer that holds proper names, whose capitals are kept as they were heard.
  answer:
    data:
      - sentences: ["[(it's|it is)] {prose:value}"]
        requires_context: {question: text}
      - sentences: ["[(<their> name is|<they_are> called|call (her|him|them)|it's|it is|let's call (her|him|them))] {text:value}"]
        requires_context: {question: name}
        slots: {proper: true}
      - sentences:
          - "[(we are|we're|the players are|it's|it is|there's)] {text:value}"
          - "[(it's|it is|there's|we have|we've got)] {text:value} [(are|is)] playing [(tonight|today)]"
        requires_context: {question: players}
        slots: {proper: true}
      - sentences: ["[(no|nothing about|leave out|keep out|exclude|avoid)] {text:value}"]
        requires_context: {question: topics}
      - sentences: ["[(it's|let's start with|start with)] {player:value} [(starts|does|will|goes first|can start|begins)]"]
        requires_context: {question: player}
      - sentences: ["[mine] [(it's|it is|this is|i am)] {person:value}['s] [voice]"]
        requires_context: {question: person}
      - sentences: ["[(<i_got>|it's|it shows|it's a|they got|they rolled)] [a] {faces:value}"]
        requires_context: {question: faces}
      - sentences: ["(you roll [(it|them)]|roll (it|them) [for (me|us)]|roll for (me|us))"]
        requires_context: {question: faces}
        slots: {value: []}
  undo:
    usual: 2
    examples: [undo, take that back]
    data:
      - sentences:
          - undo [(that|it|again|the last <step>)]
          - (take|roll) (that|it) back
          - "[go] back [(a|one) (step|question)]"
          - (scratch|strike|reverse|revert) (that|the last <step>)
          - (cancel|take back) the last <step>
          - "[no] that's (wrong|not right)"
          - (erase|delete|wipe) (the|that|my) last (step|move|command|action)
          - (i|we) (said|did) (that|it) (by (accident|mistake)|wrong)
          - put it back [(how|as|the way) it was]
      - sentences: ["undo [the last] {number:steps} (steps|things|commands|times)", "go back {number:steps} steps"]
  redo:
    usual: 5
    examples: [redo]
    data:
      - sentences: ["redo [(that|it|the last <step>)]", undo the undo]
  correct:
    open_ended: true
    examples: ["no, I said two", "no, I said roll with my profession"]
    data:
      - sentences: ["[no] (i|we) (said|meant) {number:value}", "[no] make (that|it) {number:value}"]
      - sentences: ["[no] (i|we) (said|meant) {prose:text}", "correction {prose:text}", "[no] (make|change) that [to] {prose:text}"]
  repeat:
    usual: 2
    harmless: true
    examples: [repeat, say that again]
    data:
      - sentences:
          - repeat [(that|it|yourself)]
          - say (that|it) (again|once more|one more time)
          - (pardon [me]|come again|say again|again|once more|one more time|what was that|sorry what|what|huh [what]|eh|sorry|excuse me|say (it|that) over)
          - what did you [just] say
  repeat_earlier:
    harmless: true
    examples: [what did you say before that]
    data:
      - sentences:
          - what did you say (before [(that|this)]|earlier)
          - (repeat|say|read) (what you said|the (one|reply)) before [that]
          - (repeat|read) the (previous|earlier) (reply|answer|one)
      - sentences: ["(and|what was|what came) before that"]
        excludes_context: {question: yes_no}
  where_are_we:
    usual: 2
    harmless: true
    examples: [where are we]
    data:
      - sentences:
          - where (are|were) we [(now|at|up to)]
          - (status|game status|what's going on|what's happening|what's the situation|how do things stand)
          - what (was|is) the question
  what_can_i_say:
    usual: 2
    harmless: true
    examples: [what can I say]
    data:
      - sentences:
          - what (can|do|should) (i|we) (say|do) [(now|next|here)]
          - (help [(me|us)]|what now|what next|what can you do|what are (my|our|the) options|list [the] commands)
  more:
    harmless: true
    examples: [tell me more]
    data:
      - sentences: ["[(tell|give) (me|us)] more", (go on|keep going|read on|the rest)]
  explain:
    harmless: true
    examples: [what does that mean]
    data:
      - sentences: [why, what does (that|this) mean, what is the difference, explain (that|this)]
  give_example:
    harmless: true
    examples: [give us an example]
    data:
      - sentences: ["[give (me|us)] an example", for example, like what]
  hold:
    harmless: true
    examples: [let me think]
    data:
      - sentences: [let (me|us) think, "give (me|us) a (second|minute) [to think]"]
  # A wish that Lantern has no command for. Only the examples know these.
  cannot:
    harmless: true
    open_ended: true
  recap:
    usual: 5
    harmless: true
    examples: [recap]
    data:
      - sentences: ["[<tell> a] recap", "[<tell>] the story so far", "what (happened|has happened) (last time|so far)"]
  last_roll:
    harmless: true
    examples: [what was the last roll]
    data:
      - sentences: ["(what was|repeat|read) the last roll", "what (did|was) (i|we|you|that) roll", what were the dice]
  tutorial:
    harmless: true
    examples: [teach us the game]
    data:
      - sentences:
          - teach (me|us) [(the game|the rules|to play|how to play)]
          - "[(start|play|begin)] [the] tutorial"
          - explain the (game|rules)
          - how do (i|we|you) play [this game]
  look_up:
    harmless: true
    examples: []
    data:
      - sentences:
          - (what is|what are) [(a|an)] {topic}
          - what is [<a>] {topic} [one] [all] about
          - what (does|do) [<a>] {topic} (mean|do)
          - how (does|do) [<a>] {topic} work
          - (explain|define|look up|tell (me|us) about|remind (me|us) about) [<a>] {topic}
          - "[(what is|what are|read|explain)] the (rule|rules) (for|on|about|of) [<a>] {topic}"
      - sentences:
          - (look up|define|explain) [<a>] {text}
          - what (is|are) the (rule|rules) (for|on|about) [<a>] {text}
          - what is (a|an) {text}
  stop_talking:
    usual: 4
    harmless: true
    examples: [stop]
    data:
      - sentences: ["stop [(talking|speaking|reading|it|that|there)]", "([be] quiet|hush|shush|silence|shut up|[that's] enough)"]
  cancel:
    examples: [cancel]
    data:
      - sentences: ["cancel [(that|it|the question)]", (never mind|forget it|forget that)]
  pause:
    usual: 5
    examples: [pause the game]
    data:
      - sentences: ["pause [(the game|play)]", "[let's] (take|have) a break", "(we need|time for) a break"]
  resume:
    examples: [carry on]
    data:
      - sentences: ["[let's] (resume|unpause|continue|carry on|play on) [((the|this|our|my) [last] game|playing|play)] [[from] where we (left off|were|stopped)]", "resume the (scene|story|session)", we're back]
  go_to_sleep:
    examples: [go to sleep]
    data:
      - sentences: ["[you can] go [back] to sleep", "sleep [mode]", stop listening, (take|have) a nap]
  wake_up:
    examples: [wake up]
    data:
      - sentences: ["[you can] wake [back] up", wakey wakey, start listening, are you awake]
  x_card:
    usual: 2
    examples: [X card, Rule Zero]
    data:
      - sentences:
          - "[(i|we) (play|use|call|tap|touch|invoke|am using|am playing|am calling|need)] [(the|an)] (x|ex) card [(that|this|it|on that)]"
          - "[(i|we) (call|invoke|use|am calling|am invoking)] rule zero [on that]"
  erase:
    open_ended: true
    examples: [erase the last note]
    data:
      - sentences: ["erase (the|that) [(last|newest|latest)] note"]
        slots: {newest: notes}
      - sentences: ["erase the [whole] (one|bit|thing|note) (about|with) {text:about}"]
      - sentences: ["[no] [(it's|it was|i mean)] the (one|bit|thing) about {text:about}"]
        requires_context: {question: yes_no}
      - sentences: ["erase <earlier_one>"]
        slots: {earlier: true}
      - sentences: ["[no] [not (that|this) [one]] (<earlier_one>|earlier|older|before that)"]
        requires_context: {question: yes_no}
        slots: {earlier: true}
      - sentences: ["erase [(that|it|the detail|that detail)]"]
      - sentences: ["erase [the (detail|word|words|note|tag|status|name|topic)] {text} [(from everything|for good)]"]
  stop_for_tonight:
    usual: 5
    examples: [let's stop for tonight]
    data:
      - sentences:
          - "[let's] (stop|finish|wrap up|end|stop here|leave it there) for (tonight|today|the night|the evening)"
          - "[let's] (end|finish) (the|this) (evening|session)"
          - "[let's] call it a (night|day)"
          - (good night|goodnight)
  new_game:
    examples: [start a new game]
    data:
      - sentences: ["[let's] [(start|begin|play)] [a] new game", "[let's] start (over|afresh|from scratch)"]
  list_games:
    harmless: true
    examples: [list the games]
    data:
      - sentences:
          - <list> [all] [(the|our|my)] [saved] games
          - (what|which) [saved] games (are there|are saved|do (i|we|you) have|have (i|we|you) (got|saved))
  resume_game:
    open_ended: true
    examples: [resume the ferry game, resume another game]
    data:
      - sentences: ["[let's] <reopen> (another|a different|a saved|an old) game", (switch|change) games]
      - sentences: ["[let's] <reopen> (the|our|my) (previous|other) game"]
        slots: {previous: true}
      - sentences:
          - "[let's] <reopen> [(the|our|my)] {text} game"
          - "[let's] <reopen> [the] [saved] game [(called|named)] {text}"
          - resume {text}
  name_game:
    open_ended: true
    examples: [call this game The Ferry]
    data:
      - sentences:
          - "[let's] (call|name) (this|the|our) game [{prose:text}]"
          - rename (this|the|our) game [(to|as) {prose:text}]
          - save (this|the|our) game as {prose:text}
  ask_game_name:
    harmless: true
    examples: [what is this game called]
    data:
      - sentences: [what is (this|the|our) game called, what is the name of (this|the|our) game]
  quit:
    examples: [quit]
    data:
      - sentences: ["(quit|exit|shut down) [(lantern|the program|the game)]", close (lantern|the program)]
  # grammar/dice/ reads every roll. These sentences tell the recognizers what to expect, and mend slips.
  roll_dice:
    usual: 3
    open_ended: true
    examples:
      - roll two d six plus three
      - roll a d twenty
      - roll a d twenty with advantage
      - roll four d six and keep the highest three
      - roll three d six exploding
      - roll five d ten and count eight or higher
      - roll four Fate dice
    data:
      - sentences:
          - "[<roll>] {number:count} d {number:sides} [<modifier>]"
          - <roll> {number:count} {number:sides} sided (dice|die) [<modifier>]
      - sentences: ["[<roll>] [a] d {number:sides} [<modifier>]", "<roll> a {number:sides} sided (die|dice) [<modifier>]"]
        slots: {count: 1}
      - sentences: ["<roll> {number:count} (dice|die) [<modifier>]"]
        slots: {sides: 6}
      - sentences: ["<roll> a (die|dice) [<modifier>]"]
        slots: {count: 1, sides: 6}
      - sentences:
          - <some_dice> [and] keep the (highest {number:keep_highest}|lowest {number:keep_lowest}) [<modifier>]
          - <some_dice> [and] count {number:at_least} or (higher|more)
          - <some_dice> {number:times} times
      - sentences: ["<some_dice> [and] keep the highest [<modifier>]"]
        slots: {keep_highest: 1}
      - sentences: ["<some_dice> [and] keep the lowest [<modifier>]"]
        slots: {keep_lowest: 1}
      - sentences: ["<some_dice> [and] drop the lowest [({number:times} times|<modifier>)]"]
        slots: {drop_lowest: 1}
      - sentences: ["<some_dice> [and] drop the highest [<modifier>]"]
        slots: {drop_highest: 1}
      - sentences: ["<some_dice> exploding [<modifier>]"]
        slots: {explode: true}
      - sentences: ["<roll> a d {number:sides} with advantage [<modifier>]"]
        slots: {count: 2, keep_highest: 1}
      - sentences: ["<roll> a d {number:sides} with disadvantage [<modifier>]"]
        slots: {count: 2, keep_lowest: 1}
      - sentences: ["<roll> {number:count} fate dice [<modifier>]"]
        slots: {fate: true}
  choose_dice:
    examples: [we roll our own dice, you roll the dice]
    data:
      - sentences: ["[(we|i|let's)] [will] (roll|use|throw) (our own|my own|real|physical) dice", (real|physical) dice]
        slots: {own: true}
      - sentences: ["you (roll|throw) the dice [(from now on|again|for us)]", "[use] (virtual|your|your own) dice"]
        slots: {own: false}
  take_note:
    story: true
    open_ended: true
    examples: [take a note the cellar door was open]
    data:
      - sentences:
          - (take|make|add|write) a note [[that] {prose:text}]
          - (note|new note|note down|write down|remember) [that] {prose:text}
          - (for the record|keep in mind [that]|don't [let (us|me)] forget [that]|jot [(this|that)] down [that]) {prose:text}
      - sentences: ["(note|remember) that [down]", "(write|jot) that down", "(note|keep) what i [just] said"]
        slots: {last: true}
      - sentences: [keep that]
        slots: {last: true}
        excludes_context: {question: yes_no}
  remove_note:
    examples: [delete the last note]
    data:
      - sentences: ["(delete|remove|drop) (the|that) [(last|newest|latest)] note"]
  list_notes:
    harmless: true
    examples: [read the notes]
    data:
      - sentences: ["[<list>] [(the|our|my)] notes [back]"]
  set_scene:
    story: true
    open_ended: true
    examples: ["set the scene: the cottage at dusk"]
    data:
      - sentences:
          - "[let's] (set|frame) (the|this|a) (scene|moment) [[as] {prose:text}]"
          - (the|this) (scene (is [(set|now)]|was)|(scene's|moment's) heading is) {prose:text}
          - "[(the|this|our)] [(first|next)] scene (takes place|is set) in {prose:text}"
          - we open (on|in|at) {prose:text}
          - ([scene] heading|call (this|the) (scene|moment)) {prose:text}
  set_stakes:
    story: true
    open_ended: true
    examples: [the stakes are that the caretaker sees her]
    data:
      - sentences:
          - ([the] (stakes (are|here are)|risk [here] is)|[what is] at stake [[here] is]) [that] {prose:text}
          - (set|state) the stakes [[(to|as)] {prose:text}]
  introduce:
    story: true
    open_ended: true
    examples: [the caretaker is called Mr Bell, add a place called Harrow Farm]
    data:
      - sentences:
          - "[add] ([a] (new|minor)|another) (minor character|n p c|npc|side character) [(called|named)] {prose:text}"
          - add (a|an) (minor character|n p c|npc|side character) [[(called|named)] {prose:text}]
      - sentences: ["the {text:role} is (called|named) {prose:text}", "the {text:role}'s name is {prose:text}"]
        excludes_context: {question: [text, name, players, loved_ones, title, concept, child]}
      - sentences: ["(add a [new]|new) place [[(called|named)] {prose:text}]"]
        slots: {somewhere: true}
  drop_extra:
    examples: [remove the minor character Mr Bell]
    data:
      - sentences: ["(remove|delete|drop|forget) [the (minor character|character|place)] {extra:name}"]
      - sentences: ["(remove|delete|drop|forget) the (minor character|n p c|npc) {prose:name}"]
  list_extras:
    harmless: true
    examples: [list the minor characters, list the places]
    data:
      - sentences: ["<list> [(the|our)] (minor characters|n p cs|npcs|side characters)", "who have we met [so far]"]
      - sentences: ["<list> [(the|our)] places"]
        slots: {places: true}
  recall:
    harmless: true
    open_ended: true
    examples: [what did we say about the cottage, who was the caretaker, what happened to Tom, when did the humming first come]
    data:
      - sentences:
          - what (did (we|i) (say|note|write [down]|decide)|have (we|i) (said|noted)|was said|did (we|i) tell you) about {prose:text}
          - (search [(the|our)] (story|notes) for|what do (the|our) notes say about) {prose:text}
          - search the (story|notes)
          - (who (was|were)|what happened (to|at|with|in)) {prose:text}
          - when did {prose:text} first (come [up]|appear|show up|turn up|happen)
  export_story:
    examples: [export the story]
    data:
      - sentences: ["(export|write (out|up)) (the|our) story", "[(get|give us|make)] a copy of (the|our) story"]
  ask_time:
    harmless: true
    examples: [how long have we been playing]
    data:
      - sentences: ["how long have we (been playing|played) [for] [tonight]", which evening is (this|it)]
  exclude:
    open_ended: true
    examples: [exclude spiders]
    data:
      - sentences:
          - exclude [the (topic|topics) [of]] {text:topics}
          - (keep|leave) {text:topics} out of (the game|the story|your prompts)
      - sentences: [exclude a topic]
  allow_topic:
    examples: [allow the topic spiders]
    data:
      - sentences: ["allow the topic [of] {text}", "stop excluding {text}"]
  list_excluded:
    harmless: true
    examples: [which topics are excluded]
    data:
      - sentences: ["(what|which) [topics] (is|are|have we) (excluded|off limits)", "[<list>] [the] excluded topics"]
  rename:
    open_ended: true
    examples: [rename Tom to Thomas, Tom is spelled T H O M]
    data:
      - sentences:
          - rename {person:name} [(to|as) {text}]
          - change {person:name}'s name [to {text}]
          - "{person:name} is (now|really) called {text}"
      - sentences: ["{person:name} is (spelled|spelt) {prose:text}", "spell {person:name} [as] {prose:text}"]
        slots: {spelled: true}
  spell:
    harmless: true
    examples: [spell Tom]
    data:
      - sentences: ["[how do you] spell {person:name}", "how is {person:name} (spelled|spelt)"]
  nickname:
    open_ended: true
    examples: [give Walter the nickname Walt]
    data:
      - sentences:
          - give {person:name} (the|a) (nickname|alias) [{text}]
          - "{person:name}'s (nickname|alias) is {text}"
          - "{person:name} (is also called|is also known as|goes by|also goes by) {text}"
          - (call|nickname) {person:name} {text} [for short]
  teach_phrase:
    open_ended: true
    examples: ["when I say lights out, I mean end the moment", "when I say Gran, I mean Grace"]
    data:
      - sentences:
          - <when_i_say> {prose:text} <i_mean> ({person:name}|{prose:meaning})
          - when (i|we) say {prose:text}
          - teach you a (phrase|word)
  forget_phrase:
    examples: [forget the phrase lights out]
    data:
      - sentences:
          - (forget|unlearn) [the] [(phrase|alias|nickname|word|words)] {phrase:text}
          - (delete|remove) the (phrase|alias|nickname) {phrase:text}
          - (forget|unlearn|delete|remove) the (phrase|alias|nickname) {prose:text}
  list_phrases:
    harmless: true
    examples: [list the phrases]
    data:
      - sentences: ["<list> [(the|my|our)] [taught] (phrases|aliases|nicknames)", "what [phrases] have you (learned|been taught)"]
  give_pronouns:
    examples: [Rose uses she her]
    data:
      - sentences:
          - "{person:name} (uses|goes by|is) {pronouns} [pronouns]"
          - "{person:name}'s pronouns are {pronouns}"
          - (set {person:name}'s pronouns to|use for {person:name}) {pronouns}
          - use {pronouns} for {person:name}
  who_is:
    harmless: true
    examples: [who is Tom]
    data:
      - sentences: ["(who is|tell (me|us) about|how is) {person:name} [doing]", "what (is|are) {person:name}'s (pronouns|nickname)"]
  set_mode:
    examples: [terse mode, normal mode, atmospheric mode]
    data:
      - sentences: ["[(use|switch to|go to|set)] {mode} mode", "be [more] {mode}", "(set|change) [the] mode to {mode}", "switch to {mode}"]
  set_speed:
    examples: [speak faster, speak slower, normal speed]
    data:
      - sentences: ["[<speak>] [a (bit|little)] (faster|quicker|more quickly)", speed up]
        slots: {change: 1}
      - sentences: ["[<speak>] [a (bit|little)] (slower|more slowly|slowly)", slow down]
        slots: {change: -1}
      - sentences: ["[<speak> at] normal speed"]
        slots: {level: 5}
      - sentences: ["[set] [(the|your)] speed [to] {number:level}", change (the|your) speed]
  set_volume:
    examples: [louder, quieter, volume seven]
    data:
      - sentences: ["[<speak>] [a (bit|little)] louder", speak up, "[turn] [the] volume up", "turn (it up|up the volume)"]
        slots: {change: 1}
      - sentences: ["[<speak>] [a (bit|little)] (quieter|softer|more quietly|more softly)", "[turn] [the] volume down", "turn (it down|down the volume)"]
        slots: {change: -1}
      - sentences: ["[set] [(the|your)] volume [to] {number:level}", change (the|your) volume]
  set_voice:
    examples: [change your voice]
    data:
      - sentences: ["(change|switch) [(your|the)] voice", "[(use|try)] (another|a different|the next|next) voice"]
      - sentences: ["(change|switch|set) [(your|the)] voice to {text}", "use the voice {text}", "use the {text} voice"]
  list_voices:
    harmless: true
    examples: [list the voices]
    data:
      - sentences: ["<list> [(the|your)] voices", "(what|which) voices (are there|do you have)"]
  use_microphone:
    examples: [use the other microphone]
    data:
      - sentences: ["<take_device> <other_device> <microphone>", "(change|switch|swap) [(the|your)] <microphone>"]
      - sentences: ["<take_device> [the] {device:text} <microphone>"]
  use_speaker:
    examples: [use the other speaker]
    data:
      - sentences: ["<take_device> <other_device> <loudspeaker>", "(change|switch|swap) [(the|your)] <loudspeaker>"]
      - sentences: ["<take_device> [(the|my|our)] {device:text} <loudspeaker>"]
  list_devices:
    harmless: true
    examples: [which microphone are you using]
    data:
      - sentences:
          - (what|which) (<microphone>|<loudspeaker>) (are you using|are you on|is in use|are there|do you have)
          - "<list> [(the|your)] (<microphone>|<loudspeaker>|(sound|audio) devices)"
  set_speech:
    examples: [voice off, voice on]
    data:
      - sentences: ["[turn] [(your|the)] (voice|speech) off", "turn off [(your|the)] (voice|speech)"]
        slots: {aloud: false}
      - sentences: ["[turn] [(your|the)] (voice|speech) [back] on", "turn on [(your|the)] (voice|speech)"]
        slots: {aloud: true}
  set_follow_ups:
    examples: [follow-ups off, follow-ups on]
    data:
      - sentences:
          - "[(turn|switch)] [the] <follow_ups> off"
          - ((turn|switch) off|no|no more|disable) [the] <follow_ups>
          - always (wait for|need|require) the wake (phrase|word)
        slots: {"on": false}
      - sentences:
          - "[(turn|switch)] [the] <follow_ups> [back] on"
          - ((turn|switch) on|allow|enable) [the] <follow_ups>
        slots: {"on": true}
  learn_voice:
    examples: [this is Ann]
    data:
      - sentences:
          - this is {person:name} [(speaking|talking|here)]
          - "[it's] {person:name} (speaking|talking)"
          - this is {person:name}'s voice
          - <learn> (my|{person:name}'s) voice [again]
          - ((this is|i am|my name is) {person:name}|{person:name} here) [and] <learn> my voice
      - sentences: ["[and] (i am|my name is|this is) {person:name} [[and] (i play|i am playing|playing) {person:_}]", "[it's] {person:name} here"]
        excludes_context: {question: [text, name, players, player, person, loved_ones, child]}
  forget_voice:
    examples: [forget my voice, forget all the voices]
    data:
      - sentences: ["<unlearn> (my|{person:name}'s) (voice [(print|data|profile)]|voiceprint)"]
      - sentences: ["<unlearn> (all [(the|our|of our)] voices|our voices|(everyone's|everybody's|every) (voice|voices))"]
        slots: {all: true}
  ask_voices:
    harmless: true
    examples: [do you know my voice]
    data:
      - sentences:
          - do you [still] (know|recognize) (my voice|who (i am|this is|is speaking))
          - whose voices (do you (know|have)|have you (learned|got [stored]))
  # grammar/table/asides.py finds the same wish anywhere in a sentence.
  privately:
    harmless: true
    open_ended: true
    examples: ["just for me, where are we"]
    data:
      - sentences: ["(just for (me|{person:name})|privately|for (my|{person:name}'s) ears only) {prose:text}"]
  whisper:
    open_ended: true
    examples: ["whisper to Ben, the door is open"]
    data:
      - sentences:
          - whisper to {person:name} [[that] {prose:text}]
          - ((privately|secretly) tell {person:name}|tell {person:name} (privately|secretly|in private|in secret|only)) [that] {prose:text}
          - (pass|slip) (a note to {person:name}|{person:name} a note) [(that|saying)] {prose:text}
          - send {person:name} a [(private|secret)] (message|whisper) [(that|saying)] {prose:text}

expansion_rules:
  take_device: (use|try|(switch|change|go) [(back|over)] to|connect to|(listen|speak|talk|play) (through|on)|listen with)
  other_device: (the other|your other|another|a different|the second)
  microphone: (microphone[s]|mic[s])
  loudspeaker: (speaker[s]|loudspeaker[s]|(sound|audio) output)
  learn: (learn|remember|relearn|get to know)
  unlearn: (forget|unlearn|delete|erase|remove)
  follow_ups: (follow ups|follow up|followups)
  earlier_one: ((an|the) (earlier|older|previous) one|the one before [(that|it|that one)]|something (earlier|older))
  "yes": (yes|yeah|yep|yup|aye|sure|okay|all right|alright)
  a: (a|an|the)
  # Each game adds this to `skip` for its own kinds of question.
  skip: (skip [(it|that|this|this one|the question)]|(i|we) don't know [yet]|pass)
  when_i_say: "[from now on] (when|whenever|if|every time) (i|we) say"
  i_mean: ([what] (i|we) (mean|meant) [is]|(it|that) means|i really mean|we really mean)
  step: (step|thing|command|move|one|action)
  tell: (tell|give|read|remind) [(me|us)]
  list: (list|read|read out|read back|read (me|us)|tell (me|us)|give (me|us)|show [(me|us)]|what are)
  reopen: (resume|load|open|continue|switch to|go back to)
  roll: (roll|throw) [(me|us)]
  some_dice: <roll> {number:count} d {number:sides}
  modifier: (plus {number:plus}|minus {number:minus})
  speak: (speak|talk|go|read)
  their: (my|her|his|their|our|the)
  they_are: (i'm|she's|he's|they're)
  i_got: (i|we|she|he) (got|rolled|threw|have)
  set: (set|change|make|put|reset)

lists:
  text: {wildcard: true}
  device: {wildcard: true}
  prose: {wildcard: true, verbatim: true}
  # Wider than any rule allows, so that a wrong number is refused with its reason and never mended.
  number: {range: {from: 0, to: 999999}}
  faces: {range: {from: 0, to: 99}, repeat: true}
  person: {names: true}
  player: {names: true}
  extra: {names: true}
  topic: {names: true}
  phrase: {names: true}
  mode:
    values:
      - {in: (terse|brief|short), out: terse}
      - {in: (normal|standard), out: normal}
      - {in: (atmospheric|atmosphere), out: atmospheric}
  pronouns:
    values:
      - {in: "she [[and] her] [hers]", out: she}
      - {in: "he [[and] him] [his]", out: he}
      - {in: "they [[and] them] [theirs]", out: they}
