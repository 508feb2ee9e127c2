declare module "roll-parser" {
  const rollParser: {
    parse(notation: string): object;
    rollClassic(roll: object): { value: number; rolls: number[] };
    rollWod(roll: object): { value: number; rolls: number[] };
  };
  export default rollParser;
}
