/** Reloads the page if the server has been upgraded. An installed page may stay open for weeks. */

export async function reloadIfStale(): Promise<void> {
  const own = document.querySelector("script[type=module]")?.getAttribute("src");
  if (!isSecureContext || !own || document.hidden) return;
  // Each release's script has a name of its own.
  const page = await fetch("/").then(
    (reply) => (reply.ok ? reply.text() : ""),
    () => "",
  );
  if (page.includes('src="/assets/') && !page.includes(own)) location.reload();
}
