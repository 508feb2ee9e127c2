name: Radiant Crown
summary: An aura of light burns and blinds those around you.
lists: [Radiance]
mana: { text: "8", cost: 8 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Self, kind: self }
damage:
  text: Burn
  types: [burn]
  reducedBy: armor
  sustained: true
save:
  text: Fortitude
  options: [fortitude]
  repeats: true
duration: { text: 1 minute, seconds: 60 }
concentration: true
area: { text: Sphere (5m), shape: sphere, diameter: 5 }
effects:
  - The aura moves with you. A creature takes burn damage (1d6 per point of Arcane Power, plus your spellcasting
    ability) on entering it, and at the start of its turn while affected. Only Armor reduces the damage.
  - On a failed save, it is blinded while inside. On a Partial Success, there is a 50% chance of the same. On a success,
    it must save again at the start of each of its turns inside.
  - You shed 20 m of bright light, and dim light for 20 m beyond.
keywords: [aura, light, blind]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
