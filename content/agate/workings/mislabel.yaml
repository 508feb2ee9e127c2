name: Mislabel
summary: Write the wrong name on a thing, and the world takes your word for it.
school: logomancy
otherSchools: [chymancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 4 }
  - { kind: skill, skill: linguistics, rank: 2 }
difficulty: 7
speed: standard
range: touch
extent: One object that you could lift, or one door
duration: Up to five Turns
slot: concentration
effect: 'Write one common noun on the object. It looks the same, but behaves as an ordinary example of what you
  wrote: a tray marked "boat" carries a passenger, a door marked "curtain" can be brushed aside, and a sword marked
  "loaf" cuts nothing. The noun cannot name a creature or anything magical. A bearer can resist, and smudging the
  word ends the Working.'
twist: The object takes another meaning of your word, or a word that sounds just like it.
safety: The label sticks to you. For five Turns everyone treats you as the thing that you wrote.
safetyAt:
  major: It lasts a day, and you half believe it.
  dire: It lasts a week, and you behave as one.
prepared:
  text: You can add one adjective.
charmed:
  sympathy: a luggage label
  grimoire: true
keywords: [transform, utility, trick, word, object, improvise]
related:
  - agate/dry-quill
  - agate/retire-into-the-text
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
