# Prompts ask and never tell. {name} is the Touched One, {loved} a Loved One, and {kin} one by relation.
# {shadow} is a Shadow that has been away long, {person} a minor character, and {place} one of the table's places.
# Pools that end in "far" are for Chapters one and two, and "near" for the rest. mood.py chooses among them.
# {they}, {them} and {their} are used only once pronouns have been given: the Loved One's in a Dark Moment.
# A prompt must read well with she, he or they, and with a singular or plural Shadow.
# Framing prompts stay within eleven words, so that a routine reply has room for them.
framing:
  - "Where is {name}, and what is on {their} mind?"
  - "Where is {name}, and what can {they} smell?"
  - "What has {name} got in {their} pocket, and why?"
  - "Where is {name}, and what does the place smell of?"
  - "What hour is it, and what can {name} hear?"
  - "Where is {name}, and who else is there?"
  - "Where is {name}, and how does the air feel?"
  - "Where is {name}, and what is underfoot?"
  - "Where is {name}, and what colour stands out?"
  - "What is {name} holding, and where?"
  - "Where does {name} wake, and to what sound?"
  - "What door is {name} standing at, and when?"
  - "How is {name} travelling, and what rattles?"
  - "Where is {name}, and what has just gone quiet?"
  - "Which room is too warm, and why is {name} there?"
  - "Where is {name} when everyone else is asleep?"
  - "Where is {name}, and what feels cold to the touch?"
  - "Where is {name} as the day ends?"
  - "Where is {name}, and how do footsteps sound there?"
  - "Where has {name} never been until today?"
  - "What is {name} searching through, and how does it smell?"
  - "Where is {name} sitting, and who sat there before?"
framing_everyday:
  - "Where is {name}, and who calls {them} over?"
  - "Where is {name} waiting, and for whom?"
  - "What errand brings {name} here, and at what hour?"
  - "Where is {name}, and which sound keeps repeating?"
  - "Where does {name} go to think, and who interrupts?"
  - "Where is {name}, and whose voice carries from next door?"
  - "What weather has {name} just come in from?"
  - "Who is {name} eating with, and where?"
  - "Where is {name} late for, and who notices?"
  - "Where is {name} working, and who is nearby?"
  - "Where has {name} agreed to meet someone?"
  - "What crowd is {name} in, and what is it saying?"
  - "Whose home is {name} in, and what is cooking?"
  - "What is {name} putting off, and where?"
  - "Who has {name} been avoiding, and where are they now?"
framing_own:
  - "Where is {name} when {loved} gets in touch?"
  - "What smell reminds {name} of {loved}, and where?"
  - "Where is {name} when {shadow} might come to mind?"
  - "Where does {name} run into {person}?"
  - "What does {person} want from {name}, and where?"
  - "What brings {name} to {place}, and when?"
  - "Who is at {place} when {name} arrives?"
  - "Where does {kin} want to meet, and why?"
  - "Where does {kin} turn up, and at what hour?"
# While the Chapter needs separation: all that is strange is second-hand, doubtful, far away or long ago.
framing_far:
  - "What old paper is {name} reading, and where?"
  - "Where is {name} when news comes from far away?"
  - "Who is passing {name} gossip, and over what noise?"
  - "Where does {name} hear an old story told differently?"
  - "Whose unreliable memory is {name} listening to, and where?"
  - "Where is {name} when a stranger's message arrives?"
framing_own_far:
  - "Where does {name} overhear talk of {shadow}?"
  - "Who half remembers {shadow}, and where does {name} meet them?"
  - "Where does {person} mention {shadow}?"
  - "What has {person} heard, and where does {name} hear it?"
  - "What do people say about {place}, and who tells {name}?"
  - "What old story does {kin} tell, and where?"
  - "Where does {name} read something about {shadow}?"
  - "Who else has noticed {shadow}, and where?"
framing_near:
  - "Where is {name} hiding, and what can be heard?"
  - "Which familiar place feels wrong to {name} now?"
  - "Where is {name}, and what is breathing nearby?"
  - "Where is {name}, and which way out has gone?"
  - "What smell has followed {name}, and to where?"
  - "Where is {name}, and who has stopped pretending?"
  - "Where is {name} when something brushes past?"
  - "Where has {name} gone for answers, and at what hour?"
  - "Where does {name} stop, and what stops too?"
  - "Who will not meet {name}'s eye, and where?"
framing_own_near:
  - "Where does {name} find {shadow} this time?"
  - "Where has {name} gone to get away from {shadow}?"
  - "Where does {name} hear {loved}'s voice, and should not?"
  - "What has changed at {place}, when {name} gets there?"
  - "Where does {name} find {person}, and what is different?"
  - "Why is {name} at {place} at this hour?"
  - "What does {person} know about {shadow}, and where?"
  - "Where was {kin} meant to be, and who waits there?"
  - "How near to home does {name} meet {shadow}?"
  - "Where is {name} led by {shadow}?"
framing_horror:
  - "Where is {name}, and what has become of the light?"
  - "Where does {name} come to, and how much later?"
  - "What is {name} listening for, and behind what door?"
  - "Where did {name} think it would be safe?"
  - "Where is {name}, and what is wrong with the walls?"
  - "Who is still with {name}, and where?"
  - "How far down has {name} gone, and with what?"
framing_last:
  - "Where does it end for {name}, and at what hour?"
  - "What last threshold is {name} standing on?"
  - "What has {name} brought along, and to where?"
  - "Where is {name}, and how close is it now?"
  - "Which way could {name} still run?"
  - "What does {name} hear, just ahead?"
  - "Where is {name} when everything goes still?"
  - "What is left between {name} and the Evil?"
  - "Where does {name} stop and turn round?"
  - "What does {name} smell, this close to it?"
framing_own_last:
  - "Where does {name} meet {shadow} for the last time?"
  - "What is left of {place}, when {name} gets there?"
  - "Where does {name} find {person}, at the end?"
  - "What would {name} tell {loved} now, and from where?"
  - "Where is {name}, thinking of {loved} one last time?"
  - "What does {name} find behind {shadow}?"
senses_far:
  - "What is the faintest sound there?"
  - "What taste does the air leave?"
  - "What would you feel, reaching out one hand?"
  - "Which smell lies under the obvious one?"
  - "Where is the draught coming from?"
  - "What hums, just at the edge of hearing?"
  - "What clings to the skin?"
  - "How big does the place sound?"
  - "What is still warm?"
  - "Whose perfume has not quite left?"
  - "What creaks when nobody moves?"
  - "What does the floor do to a footstep?"
  - "What is damp that ought to be dry?"
  - "Which sound would you miss if it stopped?"
  - "What gets into the back of the throat?"
  - "How does the door sound as it closes?"
  - "What is rough under the fingers?"
  - "What can be heard through the wall?"
  - "Which colour will {name} remember?"
  - "What does {name}'s own voice sound like here?"
senses_near:
  - "What is the sound underneath the silence?"
  - "What is the air too thick with?"
  - "What gives, slightly, under the hand?"
  - "Where is the cold coming from?"
  - "What is wet that {name} cannot see?"
  - "What keeps time with {name}'s breathing?"
  - "Which smell does not belong to anything living?"
  - "What answers a footstep, a little late?"
  - "What can {name} taste?"
  - "How far away do the walls sound?"
  - "What is warm that ought to be cold?"
  - "What has just stopped moving?"
senses_dark:
  - "What can {loved} hear that {name} never will?"
  - "What does {loved} touch, and wish not to have?"
  - "Which smell makes {loved} stop walking?"
  - "What is the last ordinary sound {loved} hears?"
new_shadow_far:
  - "Why does {name} notice it at all?"
  - "Has it been there all along?"
  - "Who else pretends not to notice?"
  - "What will {name} remember about it tonight?"
  - "Would {name} mention it to {loved}?"
  - "What makes it hard to put out of mind?"
  - "Where might {name} have met it before?"
  - "What is the sensible explanation?"
new_shadow_near:
  - "What does it do to {name}'s skin?"
  - "How long has it been this close?"
  - "What has it in common with the others?"
  - "What would happen if {loved} came across it?"
  - "Why can {name} not look away?"
  - "What does {name} do to keep from touching it?"
menace_far:
  - "What makes {name} hold {their} breath and listen?"
  - "What small thing does {name} check twice tonight?"
  - "When did {name} last hear from {loved}?"
  - "Why has {name} begun to listen before opening doors?"
  - "What keeps bringing {shadow} back to mind?"
  - "Is {loved} alone right now?"
  - "What did you forget to lock?"
  - "Was it always this quiet?"
  - "What has {name} been meaning to tell {loved}?"
  - "Who would notice first, if {loved} did not come home?"
  - "How has {name} been sleeping?"
  - "What would you do with one more ordinary day?"
  - "Which promise to {loved} is {name} about to break?"
  - "When did {kin} last sound quite well?"
menace_near:
  - "Where is {loved} right now, and who else knows?"
  - "Why is {kin} not picking up?"
  - "What has {name} led back towards home?"
  - "What warning did {loved} laugh off?"
  - "How close was that?"
  - "What is between {loved} and {shadow} now?"
  - "What should {name} have told {loved} while there was time?"

chapter_1:
  - "What does {name} love about an ordinary day?"
  - "What has {name} never had reason to doubt?"
chapter_2:
  - Who has been talking, and who has stopped?
  - What lies beneath this place, so people say?
chapter_3:
  - "What can {name} no longer explain away?"
  - What was waiting, down there?
chapter_4:
  - "What would {name} give to have been wrong?"
  - If these are shadows, what stands in the light?
chapter_5:
  - "How does {name} know it is near?"
  - "What does {name} hear, now that it is so close?"

Malkuth:
  - "What ordinary thing bothers {name}, for no reason?"
  - What is exactly as it should be, and still wrong?
  - "What does {name} keep turning back to?"
  - What would sound silly, said aloud?
Hod:
  - What was made too carefully, people say?
  - "Whose work does {name} hear about?"
  - What did an old craftsman refuse to finish?
  - Which measurement was quietly corrected, years ago?
Yesod:
  - What was forced open, long ago?
  - Whose temper do people only hint at?
  - Who flinches, and says it is nothing?
  - What rough work is spoken of, far from here?
Netzah:
  - Who meets after hours, so they say?
  - "Which invitation does {name} hear of?"
  - Who rose too quickly, years ago?
  - What is everyone so busy preparing?
Tiphereth:
  - What do they pray to here?
  - Which hymn has the wrong words?
  - "Who believes in {name}, and why?"
  - What has been left as an offering?
Geburah:
  - What is kept locked in?
  - "Who has already judged {name}?"
  - Which rule did nobody explain?
  - What punishment is still going on?
Chesed:
  - "Who is much too kind to {name}?"
  - What has healed, and should not have?
  - Which gift cannot be refused?
  - What is being lovingly kept?
Binah:
  - What was old before the first house?
  - What keeps turning with nobody there?
  - Who feels nothing, and says so?
  - What is ticking, inside the stone?
Daat:
  - Which way did {name} come in?
  - What street is no longer there?
  - "How long has {name} been walking?"
  - Whose name will not come back?
Chochmah:
  - What has come a very long way?
  - What will not keep its shape?
  - "What makes the hair rise on {name}'s arms?"
  - What is that sound, from so far above?
Kether:
  - Which part of it looks human?
  - What is it nothing like?
  - How does it move?
  - "What has it to do with {shadow}?"

dark_1:
  - "What does {loved} hum to keep {their} spirits up?"
  - "Where is {loved}, alone, doing something ordinary?"
  - "What old story about {shadow} does {loved} half remember?"
  - "What is {loved} looking forward to tonight?"
  - "Who tells {loved} something they heard long ago?"
  - "What small thing keeps {loved} from sleeping?"
dark_2:
  - "What takes {loved} to {place}, alone?"
  - "What does {person} let slip to {loved}?"
  - "What has {loved} heard about {shadow}, and from whom?"
  - "Where is {loved} waiting for {name}, who does not come?"
  - "What does {loved} think was that sound, through the rain?"
  - "Which traces make {loved} stop on the way home?"
  - "Who leaves {loved} a message, and what is behind the voice?"
dark_3:
  - "What is waiting for {loved} at {place}?"
  - "What says {loved}'s name, just behind {them}?"
  - "Where does {loved} meet {shadow}, with nobody near?"
  - "What is in the house with {loved}?"
  - "Why does {loved} open the door?"
  - "Whose voice calls {loved} downstairs?"
  - "Where has {loved} gone looking for {name}?"
dark_4:
  - "Why does {loved} trust {person}, just this once?"
  - "Where does {loved} run, and what is already there?"
  - "What does {loved} finally understand about {shadow}?"
  - "What answers when {loved} calls for {name}?"
  - "What has been patient with {loved} until now?"
  - "How long can {loved} keep perfectly still?"
dark_5:
  - "Where does {loved} hide, and why can {they} not stay there?"
  - "What does {loved} feel first, as it comes close?"
  - "What will {loved} never be able to tell {name}?"
  - "Why does {loved} stop running?"
  - "What does {loved} hold on to, and for how long?"
dark_despondent:
  - "What has {loved} stopped bothering to do?"
  - "What small hope does {loved} have left, and where?"
  - "Why does {loved} not call {name} this time?"
dark_frantic:
  - "What has {loved} done to feel safe, and what was missed?"
  - "How many nights has {loved} been awake, listening?"
  - "Whom does {loved} beg for help, in vain?"

grim:
  - "What goes on tomorrow exactly as if {name} had never tried?"
  - "Who will be next to notice {shadow}?"
empty_victory:
  - How many years have you bought?
  - "Who will remember {shadow}, when the time comes round?"
last_word:
  - "What becomes of {place}?"
  - "What does {person} tell people, afterwards?"
  - "What does {loved} keep, to remember {name} as before?"
  - What is the last sound in the story?
  - "Where, years later, does a stranger come across {shadow}?"
