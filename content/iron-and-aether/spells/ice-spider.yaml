name: Ice Spider
summary: Creates a small, loyal spider that fights for you.
lists: [Frost]
mana: { text: "10", cost: 10 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: 4m, metres: 4 }
duration: { text: 1 hour, seconds: 3600 }
area: { text: Single Target, shape: targets }
effects:
  - A Small, loyal spider is under your control.
  - Its STR, CON, DEX and WIS are 2, its AGI is 3, and its INT and CHA are 1. It moves at 3 m/s.
  - It has Armor 4, Dodge 3, DEF 7 and R-DEF 11. Its Health is 1d8+2 per point of your Arcane Power.
  - Its saves are Fortitude 2 (+2), Reflex 2.5 (+3) and Willpower 1.5 (+2).
  - Its bite is a melee attack on one target, and takes 1.5 seconds. It deals a base of 1d6+2 freeze/physical damage,
    scaling with your Arcane Power.
  - A spoken order takes you 1 second, whatever your DEX. It covers up to 6 seconds of actions, or longer for movement.
doubt: Defence is printed as "Ra/DEF 7/11"; 7 is taken as DEF because it equals Armor + Dodge.
keywords: [summon, servant, ice]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
