# What the weights of sound are fitted on, beside the tune halves of the measures. Model-written.
called:
  touched-by-evil:
    - add a shadow, the man on the pier
    - add a shadow, a child's lost mitten
    - add a shadow, salt on the windowsill
    - add a shadow, moths
    - add a shadow, the smell of burnt hair
    - new shadow, a stopped clock
    - new shadow, grey wool
    - add a shadow, humming in the walls
    - add a shadow, three crows
    - add a shadow, an empty pram
    - take a note, the vicar lied about the boat
    - take a note, we owe the chemist a visit before dark
    - note that the diary has two pages missing
    - note that Walter was seen near the quarry
    - exclude drowning
    - Jack's obsession is counting steps
    - rename Tom to Thomas
    - roll three d eight minus two
    - roll a d twelve
    - roll four d six plus fourteen
    - set Unease to one
    - I got two, they got six
    - Jack rolls with his profession
    - raise Jack's Unease
    - who is Priya
    - don't end the moment
    - do not raise Unease
    - turn the page
    - end the meeting
    - pass the salt
    - add a splash of milk
    - where is the bathroom
    - read the label
    - roll up the blind
  city-of-mist:
    - give Jack bruised two
    - give Omar winded one
    - give Victor ashamed three
    - give Hana soaked two
    - give Rose dazed one
    - Jack takes burned four
    - Hana investigates power one
    - Victor convinces with fine suit
    - Omar faces danger with lucky coin
    - Jack sneaks around power minus two
    - Hana spends a clue
    - burn yellow cab
    - take a note, the judge keeps a second ledger
    - what are Omar's statuses
    - give me a minute
    - burn the toast
  hiding-phase:
    - the Cloud is dogs barking by the mill
    - the Thunder is soldiers on the road
    - add a marker to box six
    - pass the dice to Mia
    - Sam stays in the shadows
    - stay for dinner
# Other wake phrases, so that a rare word is not held against a call, each with sentences that come near it.
phrases:
  okay keeper: ["Okay, keep her talking.", "Okay, people.", "It's okay, keep it."]
  hey oracle: ["Hey, all right, cool.", "Hey, Oliver.", It was a miracle.]
  mister raven: [Mister Evans is here., "Missed her, even.", Mister Haven.]
  glimmerwick: [Give me a week., A glimmer of it., Limerick.]
  storybox: [Sorry folks., The story rocks., Store the box.]
  zorvath: [So that's that., Your bath., It's for Beth.]
  moon dial: [Move the dial., Meanwhile., One mile.]
  computer: [A commuter., "Come here, Peter.", It's in pewter., Compute it.]
# Each name is put between "Hey" and a command.
near_names: [Lander, Langdon, Anton, Lorna, Lennon, Landry, Trenton, Canton, Lana, Stanton, Leon, Brandon]
# After a question, with no wake phrase.
answers: [Yes., No., Yeah., Nope., Okay., Yes please., No thanks., Sure., Skip.]
asides: [Wow., Hmm., Yours., Nose., Now., "Tea?", Guess., Go., Ouch., Less., Snow., Right there.]
