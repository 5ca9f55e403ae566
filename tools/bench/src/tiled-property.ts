/** A custom property, as Tiled's JSON has it. */
export const property = (name: string, type: string, value: unknown) => ({ name, type, value });
