name: Restore the Body
summary: Fully heals a target, and regrows what it has lost.
lists: [Life]
mana: { text: "40", cost: 40 }
time: { text: 10.5s, seconds: 10.5 }
range: { text: Touch, kind: touch }
area: { text: Single Target, shape: targets }
effects:
  - The target returns to full Health, and is cured of every physical ailment.
  - Lost limbs and other appendages that are not vital grow back.
  - It is no longer paralyzed, petrified, stunned, slowed, sickened, blinded or deafened.
  - Cancer may take several castings, according to its stage.
keywords: [heal, cure, regenerate]
related: [iron-and-aether/panacea, iron-and-aether/restore-the-mind]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
