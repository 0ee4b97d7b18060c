// Runs before the app, in browsers that cannot read the app's JavaScript, so it keeps to ES5.
(function () {
  // The styles need these two, which came with Safari 16.4, Chrome 111 and Firefox 128.
  var isSupported =
    'CSSPropertyRule' in window && window.CSS.supports('color', 'color-mix(in srgb, red, red)');
  if (isSupported) return;

  if (/^\/reply\/?$/.test(location.pathname)) location.replace('/reply/plain' + location.search);
  else document.getElementById('old-browser').style.display = 'block';
})();
