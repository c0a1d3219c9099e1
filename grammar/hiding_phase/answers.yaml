tone: ["{tone}"]
child: ["{child}"]
person: ["{child}"]
throw: [stay in the shadows, disperse the Cloud]
# One face at a time: the game then asks for the other.
two_faces: ["{1..6}", roll for me]
other_face: ["{1..6}"]
landing: ["box {1..6}", off the Board]
boxes: ["box {1..6}"]
