plyr.setup('audio', {
  controls: ['restart', 'rewind', 'play', 'fast-forward', 'progress', 'current-time', 'duration', 'mute', 'volume'],
  iconUrl: '/vendor/plyr-2/dist/plyr.svg',
  storage: { enabled: false },
});
