<h1>Westmarch</h1>
