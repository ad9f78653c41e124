meanings: true # prints each meaning small on its card
