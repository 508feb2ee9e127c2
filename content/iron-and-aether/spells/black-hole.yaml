name: Black Hole
summary: Drags those nearby into a freezing pocket dimension, then flings them out.
lists: [Void]
mana: { text: "20", cost: 20 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: 100m, metres: 100 }
damage:
  text: 1d8 Frz./Phys.
  types: [freeze, physical]
  dice: 1d8
  reducedBy: nothing
  sustained: true
  lands: later
save:
  text: Fortitude
  options: [fortitude]
  repeats: true
duration: { text: 1 minute, seconds: 60 }
concentration: true
area: { text: Sphere (20m), shape: sphere, diameter: 20 }
effects:
  - On a failed save, a creature is dragged to the centre and into a pocket dimension, where it is blinded and
    restrained. On a Partial Success, it is grappled. On a success, it is slowed.
  - Everyone in the area saves again at the start of their turn.
  - A trapped creature takes 1d8 freeze/physical final damage (plus your spellcasting ability) at the start of each
    turn, and is ejected when it passes a save. Everything inside is ejected when the spell ends.
  - Whatever is ejected flies 3 + 2d6 m in a random direction, plus 1d6 m for each size below Huge, counting Small,
    Medium and Big as one size. It takes 1d8 damage for every 3 m flown, less DEF.
keywords: [gravity, pull, banish]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
