name: Tug
summary: Pluck the thread between you and a friend, who feels it in one finger.
school: filimancy
difficulty: 0
speed: free
range: very-far
extent: One person whose hand you have shaken
duration: Instant
effect: The target feels up to three distinct pulls on their little finger, and knows that they are yours and which
  way they come from. They can give one pull in answer. A tug wakes a sleeper. If nobody is at the other end,
  because they are out of range or dead, the thread feels slack.
twist: Everyone in range whose hand you have ever shaken feels it.
safety: The thread snaps back and sprains your finger. That person cannot be tugged for a day.
safetyAt:
  moderate: You each lose 2 HP as well.
  major: The finger breaks, and you each lose 4 HP.
  dire: You each lose 8 HP, and the thread never mends.
prepared:
  text: You can tug up to six people together.
  bonus: 0
charmed:
  sympathy: a thread tied round your finger
  grimoire: true
rite:
  text: Two people can tug each other at will, at any distance.
  sympathy: a ring plaited from the hair of both
  consent: both wearers
  duration: A year and a day
  extent: Two people
keywords: [signal, message, alarm, communicate, silent]
related:
  - agate/finders-thread
  - agate/haul-home
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
