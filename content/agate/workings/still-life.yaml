name: Still Life
summary: Hang a picture of a room over the room, and do as you like behind it.
school: eidolomancy
otherSchools: [chronomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 2 }
difficulty: 4
speed: standard
range: near
extent: One Zone
zone: true
duration: Up to five Turns
slot: focus
effect: From outside, the Zone goes on looking just as it did when you cast, less any creatures you choose to leave
  out. Flames flicker and sleepers breathe, in a loop a few seconds long. Sound is not hidden. Anyone who steps in
  sees the truth, and anyone who watches for a full Turn can resist to notice the loop.
twist: The picture holds, but in visible brushstrokes. It passes only at a distance or in poor light.
safety: The picture hangs in front of your own eyes. For a Turn you see only the moment when you cast.
safetyAt:
  major: It hangs there for a day.
  dire: It hangs there until someone paints that scene and burns it.
prepared:
  text: The picture takes in the room's small sounds too, and hides anything quieter than a shout.
charmed:
  sympathy: a small empty frame
  grimoire: true
rite:
  text: One cottage or cave looks long abandoned.
  sympathy: a cobweb from its own rafters
  toll: a little of the ruin comes true each month
  duration: One season
  slot: none
keywords: [invisible, hide, illusion, stealth, heist, conceal]
related:
  - agate/somebodys-cousin
  - agate/a-yard-to-the-left
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
