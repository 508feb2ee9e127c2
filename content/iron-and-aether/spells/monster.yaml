name: Monster
summary: Fuses three corpses into one loyal servant.
lists: [Death]
mana: { text: "10", cost: 10 }
time: { text: 10.5s, seconds: 10.5 }
range: { text: 5m, metres: 5 }
duration: { text: 24 hours, seconds: 86400 }
area: { text: 3 Corpses, shape: targets, count: 3 }
effects:
  - Three corpses fuse into one Big servant. You decide its form, but it looks rotten.
  - Its STR is 5, its CON and WIS are 2, its AGI and CHA are 1.5, and its DEX and INT are 1. Its Health is 10 × your
    Arcane Power.
  - Its melee attack has the Short property, and deals a base of 1d8+5, scaling with your Arcane Power.
  - It is loyal, obeys your orders and takes its own turn in combat. It shares your languages, but speaks only if you
    wish.
  - It needs no food, water, sleep or air.
  - It dies when the spell ends, and you can have only one at a time.
modifications:
  - text: +3 at expiry
    effect: When the spell runs out, the Monster stays alive.
    mana: 3
    atExpiry: true
doubt: The length of the extension bought by the 3 Mana is not stated.
keywords: [summon, undead, necromancy, servant]
related: [iron-and-aether/raise-corpse]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
