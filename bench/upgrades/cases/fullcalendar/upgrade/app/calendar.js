new FullCalendar.Calendar(document.querySelector('#calendar'), {
  now: TODAY,
  headerToolbar: { left: 'prev,next today', center: 'title', right: 'dayGridMonth,timeGridWeek,listWeek' },
  dayMaxEventRows: 3,
  events: bookings,
  eventClick: ({ event }) => showBooking(event.title),
}).render();
