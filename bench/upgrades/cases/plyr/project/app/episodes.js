// Each episode is silence, made here as an 8-bit WAV so that the case needs no media files.
function silence(seconds) {
  const rate = 8000;
  const size = seconds * rate;
  const words = (...values) => new Uint32Array(values);
  const format = [words(16), new Uint16Array([1, 1]), words(rate, rate), new Uint16Array([1, 8])];
  const parts = ['RIFF', words(size + 36), 'WAVEfmt ', ...format, 'data', words(size), new Uint8Array(size).fill(128)];
  return URL.createObjectURL(new Blob(parts, { type: 'audio/wav' }));
}

for (const audio of document.querySelectorAll('audio')) audio.src = silence(Number(audio.dataset.seconds));
