// The yardstick for live play: the least that a Next app can do. It is built by the measurement that uses it.
export default function Layout({ children }) {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
