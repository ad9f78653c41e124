"""All that each game knows, as one Game value."""

from foxprint.games import custom, forest, phrasenfuchs

GAMES = {game.name: game for game in (phrasenfuchs.GAME, forest.GAME, custom.GAME)}
