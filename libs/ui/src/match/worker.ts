import '@isorama/match/worker';
