const form = document.querySelector('#sign-in');
const problem = form.querySelector('[role=alert]');

async function signIn() {
  const response = await fetch('/api/login', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(Object.fromEntries(new FormData(form))),
  });
  if (!response.ok) throw new Error((await response.json()).error);
  location.assign('/account');
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  signIn().catch((error) => {
    problem.textContent = error.message;
    problem.hidden = false;
  });
});
