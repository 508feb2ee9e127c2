name: Freeze/Melt/Boil
summary: Freezes, melts or boils water at a touch.
lists: [Water]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Touch, kind: touch }
damage:
  text: Frz./--/Burn
  types: [freeze, burn]
area: { text: Cube (2m), shape: cube, side: 2 }
effects:
  - You freeze, melt or boil up to 2 cubic metres of water that you touch.
  - Freezing deals freeze damage, boiling deals burn damage, and melting deals none. Roll 1d6 per point of Arcane Power,
    plus your spellcasting ability.
doubt: The area line is a 2m cube (8 cubic metres) but the effect says 2 cubic metres. Who takes the damage is not stated.
keywords: [ice, steam, water]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
