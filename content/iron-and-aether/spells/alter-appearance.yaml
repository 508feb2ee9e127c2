name: Alter Appearance
summary: An illusion changes how a target's whole body looks.
lists: [Illusion]
mana: { text: "2", cost: 2 }
time: { text: 2.5s, seconds: 2.5 }
range: { text: Touch, kind: touch }
duration: { text: 8 hours, seconds: 28800 }
area: { text: Single Target, shape: targets }
effects:
  - An illusion changes the look of the target's whole body. It can seem up to 1 ft taller or shorter, of another
    heritage, or both.
  - It is exposed by a Perception check against your Arcane Save DR, or by physical interaction.
keywords: [disguise]
related: [iron-and-aether/disguise]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
