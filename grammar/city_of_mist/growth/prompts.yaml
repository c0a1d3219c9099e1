# Questions for the cinematic moves. They ask, and never say what happened.
# A person, a place or a danger is one that the room knows.
scene:
  - MC, what is the opening shot?
  - Where are we, and when?
  - Where do we find {name}?
  - What is the first thing that the crew hears?
  - Where is this, and is {person} there?
  - How far are we from {place}?
voiceover:
  - What do you make of {person}?
  - What has stayed with you from {place}?
  - What is it about {danger} that you can't shake?
  - What has been keeping you awake?
  - What does the City sound like tonight?
  - What haven't you told the others?
  - What about this case won't let you go?
  - Who is on your mind?
  - Where are you as you think this?
flashback:
  - What brings it back to {name}?
  - Who else was there, {name}?
  - What did {name} overlook at the time?
  - How long ago was it, {name}?
  - Which sound or smell does {name} remember best?
  - Did {name} know {person} back then?
  - Had {name} been to {place} before?
montage:
  - Does anyone look in on {person}?
  - Does anyone go back to {place}?
  - How much time goes by?
  - What music plays over it?
  - Who has been waiting to hear from you?
  - Where does each of you go to be alone?
credits:
  - What do you owe {person} after tonight?
  - Which moment of tonight will you remember?
  - Who surprised you tonight?
  - Which of your themes is closest to breaking?
mythos_decay:
  - What does {name} no longer notice?
  - What did {name} choose in place of the answer?
  - How does the legend feel, now that it is further off?
logos_decay:
  - What would {person} say of {name} now?
  - Who notices the change in {name}?
  - What does {name} say to excuse it?
  - What stirs in the room that this leaves?
