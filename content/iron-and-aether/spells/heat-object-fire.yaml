name: Heat Object
summary: Makes an object too hot to hold or wear.
lists: [Fire]
mana: { text: "2", cost: 2 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 10m, metres: 10 }
damage:
  text: Burn (See Effects)
  types: [burn]
  dice: 1d8
  reducedBy: natural-armor
  sustained: true
duration: { text: 1 minute, seconds: 60 }
area: { text: Single Big or Smaller Object, shape: targets }
effects:
  - Anyone holding or touching the object takes 1d8 burn damage (plus your spellcasting ability) when you cast the spell
    and at the start of each of their turns, until they drop it, which is a reaction.
  - Anyone wearing it takes 2d8 at the same moments, until they remove it, which takes 6.5 seconds. Only Natural Armor
    reduces either kind of damage.
  - Glass bursts at the start of your next turn, dealing 1d8 burn/physical damage to everyone within 2 m. A wearer takes
    double, rolled with advantage and reduced only by Natural Armor.
  - A heated bladed weapon deals 1d8 less damage, and a blunt one 1d8 more.
doubt: This is the Fire version, which costs 2 Mana. The Earth version has the same effect and costs 3.
keywords: [fire, metal, disarm]
related: [iron-and-aether/heat-object-earth]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
