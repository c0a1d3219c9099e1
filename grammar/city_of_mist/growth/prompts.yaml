# Questions for the cinematic moves. They ask, and never say what happened.
voiceover:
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
montage:
  - How much time goes by?
  - What music plays over it?
  - Who has been waiting to hear from you?
  - Where does each of you go to be alone?
credits:
  - Which moment of tonight will you remember?
  - Who surprised you tonight?
  - Which of your themes is closest to breaking?
mythos_decay:
  - What does {name} no longer notice?
  - What did {name} choose in place of the answer?
  - How does the legend feel, now that it is further off?
logos_decay:
  - Who notices the change in {name}?
  - What does {name} say to excuse it?
  - What stirs in the room that this leaves?
