/** How many times their usual size the seeded samples are. `npm run test:soak` takes 4. */
export const SOAK = Number(process.env.SOLITAIRE_SOAK ?? 1);
