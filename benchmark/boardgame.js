// boardgame.io with the state of a gift exchange and a view for each player. A move does a turn's worth of work.

const { Server } = require("boardgame.io/server");

const DECK = [..."SHDC"].flatMap((suit) => [2, 3, 4, 5, 6, 7, 8, 9, 10, "J", "Q", "K", "A"].map((rank) => rank + suit));

function table(seats) {
  const numbers = Array.from({ length: seats }, (_, index) => index);
  return {
    names: numbers.map((seat) => `Guest ${seat + 1}`),
    holding: numbers,
    gifts: numbers.map((gift) => ({ paper: gift % 24, open: false, tally: 0, giver: (gift + 1) % seats })),
    story: [],
  };
}

function trade(G, seat, random) {
  const target = random.Die(G.holding.length) - 1;
  [G.holding[seat], G.holding[target]] = [G.holding[target], G.holding[seat]];
  G.gifts[G.holding[seat]].tally++;
  return target;
}

function tell(G, event) {
  G.story = [event, ...G.story.slice(0, 5)];
}

const shared = {
  disableUndo: true,
  turn: { maxMoves: 1 },
  playerView: ({ G, playerID }) => ({
    ...G,
    deck: G.deck?.length,
    gifts: G.gifts.map(({ giver, ...outside }) =>
      outside.open || giver === Number(playerID) ? { ...outside, giver } : outside,
    ),
  }),
};

const dice = {
  ...shared,
  name: "dice",
  setup: ({ ctx }) => table(ctx.numPlayers),
  moves: {
    play({ G, playerID, random }) {
      const [seat, face] = [Number(playerID), random.D6()];
      if (face === 2) G.holding.unshift(G.holding.pop());
      if (face === 3) G.holding.push(G.holding.shift());
      if (face === 6) G.gifts[G.holding[seat]].open = true;
      tell(G, { seat, face, target: face === 4 || face === 5 ? trade(G, seat, random) : null });
    },
  },
};

const cards = {
  ...shared,
  name: "cards",
  setup({ ctx, random }) {
    const dealt = random.Shuffle(ctx.numPlayers > 52 ? [...DECK, ...DECK] : DECK);
    const each = Math.floor(dealt.length / ctx.numPlayers);
    const hands = Array.from({ length: ctx.numPlayers }, (_, seat) => dealt.slice(seat * each, (seat + 1) * each));
    return { ...table(ctx.numPlayers), hands, deck: [] };
  },
  moves: {
    play({ G, playerID, random }) {
      if (!G.deck.length) G.deck = random.Shuffle(DECK);
      tell(G, { seat: Number(playerID), card: G.deck.pop(), target: trade(G, Number(playerID), random) });
    },
  },
};

const elephant = {
  ...shared,
  name: "elephant",
  setup: ({ ctx, random }) => ({ ...table(ctx.numPlayers), numbers: random.Shuffle(table(ctx.numPlayers).holding) }),
  moves: {
    play({ G, playerID, random }) {
      const [seat, steals] = [Number(playerID), random.Die(2) === 1];
      if (!steals) G.gifts[G.holding[seat]].open = true;
      tell(G, { seat, target: steals ? trade(G, seat, random) : null });
    },
  },
};

// Not server.run(), which would listen beyond loopback.
Server({ games: [dice, cards, elephant], origins: [] }).app.listen(Number(process.argv[2]), "127.0.0.1");
